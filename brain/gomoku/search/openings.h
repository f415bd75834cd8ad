#pragma once

#include <optional>
#include <vector>

#include "brain/core/random.h"
#include "brain/gomoku/search/engine.h"

namespace pentad::gomoku {

// A few legal moves scattered round a random spot, which may lie near an edge. None of them makes
// an open three or a four.
std::vector<Cell> randomOpening(Rule rule, BoardSize size, int stones, Random& random);

// For a decision that takes several searches. `limits.nodes` is for all of them, and must be set.
struct Deliberation {
    Engine& engine;
    SharedWeights weights;
    Limits limits;

    // On the common clock, with one of `parts` equal shares of the nodes.
    SearchResult search(const Position& position, int parts = 1, int lines = 1) const;
};

// One move, or one for each side, after which the score of the side now to move is nearest to
// `target`.
std::vector<Cell> balancingMoves(const Deliberation& deliberation, const Position& position,
                                 Score target, int moves);

}  // namespace pentad::gomoku
