#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "brain/gomoku/eval/evaluator_kind.h"
#include "tools/common/workers.h"

namespace pentad::train {

struct TrainOptions {
    std::vector<std::string> files;
    std::string out;
    gomoku::EvaluatorKind evaluator = gomoku::EvaluatorKind::Network;
    bool refines = false;  // Whether the network starts as the built-in one.
    int epochs = 5;
    int resultPercent = 20;
    int threads = coreCount();
    std::uint64_t seed = 1;
    bool json = false;
};

// The network is fitted on top of the tables that are built into this program.
int train(const TrainOptions& options);

}  // namespace pentad::train
