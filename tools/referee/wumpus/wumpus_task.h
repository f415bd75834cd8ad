#pragma once

#include "tools/referee/contest.h"
#include "tools/referee/wumpus/agent.h"

namespace pentad::wumpus {

struct Options : referee::ContestOptions {
    Setting setting;
    std::optional<std::int64_t> worlds;
    std::string caveFile;
    std::optional<double> risk;
    bool trace = false;
    bool play = false;
};

int run(const Options& options);

}  // namespace pentad::wumpus
