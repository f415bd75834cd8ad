#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "brain/core/path_search.h"
#include "tools/referee/puzzle/pattern_databases.h"

namespace pentad::puzzle {

enum class Algorithm {
    BreadthFirst,
    DepthFirst,
    Deepening,
    Misplaced,
    Manhattan,
    Conflicts,
    IdaStar
};

constexpr std::array<std::string_view, 7> kAlgorithms{
    "breadth-first",    "depth-first",      "iterative-deepening",
    "a-star-misplaced", "a-star-manhattan", "a-star-conflicts",
    "ida-star"};

// All but depth-first search find a shortest path. The pattern databases are kept for the next
// board.
class Solver {
public:
    PathResult solve(const Instance& instance, Algorithm algorithm, Budget& budget,
                     std::int64_t mostBytes);

private:
    std::optional<PatternDatabases> databases_;
};

}  // namespace pentad::puzzle
