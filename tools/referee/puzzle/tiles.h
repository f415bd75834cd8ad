#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "brain/core/random.h"

// Sliding puzzles as people write them, and the referee's own rules.
namespace pentad::puzzle {

constexpr int kLargestSide = 4;

// Row by row; 0 is the blank.
using Tiles = std::vector<int>;

struct Instance {
    int width;
    Tiles start;
    Tiles goal;
    std::optional<int> optimalLength = std::nullopt;

    int height() const { return int(start.size()) / width; }
};

// `283164705`, or with separators `2 8 3 / 1 6 4 / 7 x 5`. The blank is 0, x or _.
Tiles parseTiles(std::string_view text);

// The usual goal, with the blank last.
Tiles tilesInOrder(int cells);

// Without a goal, the tiles in order and the blank last; without a width, a square board. Throws an
// InputError that names what is wrong.
Instance makeInstance(Tiles start, const std::optional<Tiles>& goal, std::optional<int> width);

// One board a line, perhaps followed by its optimal length. Throws InputError.
std::vector<Instance> readInstances(const std::string& path, const std::optional<Tiles>& goal,
                                    std::optional<int> width);

Instance randomSolvableInstance(const Tiles& goal, std::optional<int> width, Random& random);

bool isSolvable(const Instance& instance);

// Moves the blank by U, D, L or R. False if that would take it off the board.
bool slide(Tiles& tiles, int width, char move);

// Throws a Failure unless the moves lead from the start to the goal.
void checkSolution(const Instance& instance, std::string_view moves);

// The start beside the goal.
std::string drawing(const Instance& instance);

}  // namespace pentad::puzzle
