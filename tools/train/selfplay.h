#pragma once

#include <cstdint>
#include <string>

#include "tools/common/shard.h"
#include "tools/common/variant.h"
#include "tools/common/workers.h"

namespace pentad::train {

struct SelfPlayOptions {
    std::string out;
    Variant variant;  // What is not chosen varies from game to game.
    std::int64_t games = 1000;
    std::int64_t nodes = 5000;
    std::uint64_t seed = 1;
    Shard shard;
    int threads = coreCount();
    bool json = false;
};

// Each game depends only on the seed and its index, not on threads, shards or interruptions.
int selfPlay(const SelfPlayOptions& options);

}  // namespace pentad::train
