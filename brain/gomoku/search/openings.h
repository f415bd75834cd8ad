#pragma once

#include <optional>
#include <vector>

#include "brain/core/random.h"
#include "brain/gomoku/search/engine.h"

namespace pentad::gomoku {

// A few legal moves scattered round a random spot, which may lie near an edge. None of them makes
// an open three or a four.
std::vector<Cell> randomOpening(Rule rule, BoardSize size, int stones, Random& random);

// Of the `candidates` best moves, the one whose score lies nearest to `target`.
ScoredLine moveNearest(Score target, Engine& engine, const Position& position, Limits limits,
                       int candidates);

}  // namespace pentad::gomoku
