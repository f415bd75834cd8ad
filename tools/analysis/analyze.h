#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "brain/gomoku/eval/evaluator_kind.h"
#include "brain/gomoku/eval/weights.h"
#include "tools/analysis/place.h"
#include "tools/common/variant.h"

namespace pentad::analysis {

struct AnalyzeOptions {
    std::string position;  // Moves, or a file.
    Place place;
    std::string encoding;
    Variant variant;
    std::optional<Milliseconds> time;
    std::optional<int> depth;
    std::optional<std::int64_t> nodes;
    gomoku::EvaluatorKind evaluator = gomoku::EvaluatorKind::Network;
    int lines = 1;
    int threads = 1;
    gomoku::SharedWeights weights = gomoku::Weights::builtIn();
    bool json = false;
};

int analyze(const AnalyzeOptions& options);

}  // namespace pentad::analysis
