#pragma once

#include <stop_token>

#include "tools/referee/contest.h"
#include "tools/referee/puzzle/solvers.h"

namespace pentad::puzzle {

struct Options : referee::ContestOptions {
    std::optional<Tiles> start;
    std::optional<Tiles> goal;
    std::optional<int> width;
    std::string file;
    std::optional<int> randomBoards;
    std::int64_t memoryMb = 1024;
    std::stop_token cancel;  // Ends a built-in search as if its time were up.
};

struct Outcome {
    referee::Attempt attempt;
    std::string moves;
};

Outcome attemptBuiltIn(const std::string& algorithm, const Instance& instance,
                       const Options& options, Solver& solver);

int run(const Options& options);

}  // namespace pentad::puzzle
