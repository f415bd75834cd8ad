#pragma once

#include <optional>
#include <vector>

#include "brain/core/random.h"
#include "brain/gomoku/search/engine.h"

namespace pentad::gomoku {

// A few legal moves scattered round a random spot, which may lie near an edge. None of them makes
// an open three or a four.
std::vector<Cell> randomOpening(Rule rule, BoardSize size, int stones, Random& random);

// The same clock, and one of `parts` equal shares of the nodes, which must be limited.
Limits shareOf(Limits limits, int parts);

// One move, or one for each side, after which the score of the side now to move is nearest to
// `target`. `limits.nodes` must be set.
std::vector<Cell> balancingMoves(Engine& engine, const Position& position, const Limits& limits,
                                 Score target, int moves);

}  // namespace pentad::gomoku
