#pragma once

#include <vector>

#include "brain/gomoku/search/openings.h"

// Swap2: one player puts down three stones; the other picks a colour, or adds two and hands the
// choice back. A decision is the stones to put down, and none at all means "I take Black".
namespace pentad::gomoku {

// The position has 0, 3 or 5 stones.
std::vector<Cell> decideSwap2(const Deliberation& deliberation, const Position& position,
                              Random& random);

// The yardstick for the above: random stones and a random choice.
std::vector<Cell> decideSwap2AtRandom(const Deliberation& deliberation, const Position& position,
                                      Random& random);

}  // namespace pentad::gomoku
