#pragma once

#include <optional>
#include <string>

#include "brain/core/algorithm.h"
#include "brain/gomoku/eval/weights.h"
#include "tools/common/variant.h"
#include "tools/common/workers.h"

namespace pentad::analysis {

struct CompareOptions {
    std::string position;
    std::string encoding;
    Variant variant;
    std::optional<int> depth;
    int width = Method().width;
    int threads = coreCount();
    Milliseconds time{10'000};  // For each algorithm.
    bool csv = false;
    gomoku::SharedWeights weights = gomoku::Weights::builtIn();
    bool json = false;
};

// Searches one position with each of the textbook algorithms.
int compare(const CompareOptions& options);

}  // namespace pentad::analysis
