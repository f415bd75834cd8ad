#pragma once

#include <cstdint>
#include <string>

#include "brain/gomoku/eval/weights.h"
#include "tools/common/variant.h"
#include "tools/common/workers.h"
#include "tools/match/symmetry.h"

namespace pentad::match {

struct OpeningOptions {
    Variant variant;
    int count = 20;
    std::int64_t nodes = 200'000;
    int margin = 40;
    std::uint64_t seed = 1;
    gomoku::SharedWeights weights = gomoku::Weights::builtIn();
    int threads = coreCount();
    std::string out;
    bool json = false;
};

// Equal for openings that differ only by a symmetry of the board or by the order of the moves.
Opening canonicalForm(const Opening& opening, BoardSize size);

// The openings depend on the seed, but not on the number of threads.
int makeOpenings(const OpeningOptions& options);

}  // namespace pentad::match
