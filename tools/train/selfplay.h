#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "brain/gomoku/eval/weights.h"
#include "tools/common/progress.h"
#include "tools/common/shard.h"
#include "tools/common/variant.h"
#include "tools/common/workers.h"

namespace pentad::train {

struct SelfPlayOptions {
    std::string out{};
    Variant variant{};  // What is not chosen varies from game to game.
    gomoku::SharedWeights weights = gomoku::Weights::builtIn();
    std::int64_t games = 1000;
    std::int64_t nodes = 5000;
    std::uint64_t seed = 1;
    Shard shard{};
    int threads = coreCount();
    bool json = false;
};

struct SelfPlayCount {
    std::int64_t games = 0;
    std::int64_t positions = 0;  // Without the side lines.
};

// Adds games to the file until it holds enough, or `isTimeUp`. Each game depends only on the
// weights, the seed and its index, not on threads, shards or interruptions.
SelfPlayCount playIntoFile(const SelfPlayOptions& options, Progress& progress,
                           const std::function<bool()>& isTimeUp);

int selfPlay(const SelfPlayOptions& options);

}  // namespace pentad::train
