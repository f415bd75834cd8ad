#pragma once

#include <string>

#include "brain/gomoku/eval/weights.h"
#include "tools/common/variant.h"

namespace pentad::analysis {

struct SolveOptions {
    std::string position;
    std::string encoding;
    Variant variant;
    Milliseconds time{10'000};
    bool onlyFours = false;
    gomoku::SharedWeights weights = gomoku::Weights::builtIn();
    bool json = false;
};

int solve(const SolveOptions& options);

}  // namespace pentad::analysis
