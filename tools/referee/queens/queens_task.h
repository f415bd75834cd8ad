#pragma once

#include <array>

#include "tools/referee/contest.h"
#include "tools/referee/queens/solvers.h"

namespace pentad::queens {

constexpr int kMostQueens = 100'000'000;

// The four kinds of hill climbing come in the order of Climb; the plain name means first-choice.
constexpr std::array<std::string_view, 7> kAlgorithms{
    "simple",        "steepest",      "stochastic", "first-choice",
    "hill-climbing", "min-conflicts", "genetic"};

struct Options : referee::ContestOptions {
    std::vector<int> sizes{8};
    std::int64_t runs = 1;
    std::int64_t sideways = ClimbOptions().sideways;
    std::int64_t restarts = INT64_MAX;
};

// Throws a Failure that names the first fault.
void checkPlacement(int n, const Rows& rows);

// For showing a small board.
std::vector<int> attackedColumns(const Rows& rows);

struct Outcome {
    referee::Attempt attempt;
    Rows rows;
};

Outcome attemptBuiltIn(const std::string& algorithm, int n, std::uint64_t seed,
                       const Options& options, std::function<void(const Rows&)> watcher = {});

int run(const Options& options);

}  // namespace pentad::queens
