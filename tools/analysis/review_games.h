#pragma once

#include <optional>
#include <string>
#include <vector>

#include "brain/gomoku/eval/weights.h"
#include "tools/common/variant.h"
#include "tools/common/workers.h"

namespace pentad::analysis {

struct ReviewOptions {
    std::vector<std::string> sources;  // Game files and match folders.
    std::string encoding;
    Variant variant;
    std::optional<Milliseconds> time;
    std::optional<std::int64_t> nodes;
    int threads = coreCount();
    std::string out = "reviews";
    gomoku::SharedWeights weights = gomoku::Weights::builtIn();
    bool json = false;
};

int reviewGames(const ReviewOptions& options);

}  // namespace pentad::analysis
