#pragma once

#include <vector>

#include "brain/gomoku/search/openings.h"

// Swap2: one player puts down three stones; the other picks a colour, or adds two and hands the
// choice back. A decision is the stones to put down, and none at all means "I take Black".
namespace pentad::gomoku {

// The position has 0, 3 or 5 stones. `limits.nodes` is for the whole decision, and must be set.
std::vector<Cell> decideSwap2(Engine& engine, const Position& position, const Limits& limits,
                              Random& random);

// The yardstick for the above: random stones and a random choice.
std::vector<Cell> decideSwap2AtRandom(Engine& engine, const Position& position,
                                      const Limits& limits, Random& random);

}  // namespace pentad::gomoku
