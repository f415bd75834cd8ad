#pragma once

#include <vector>

#include "brain/core/score.h"
#include "brain/gomoku/board/board.h"
#include "brain/gomoku/eval/weights.h"

namespace pentad::gomoku {

// Scores the positions of one board by the patterns on its empty cells. It catches up with the
// board's changes only when a score is asked for, so moves that need none cost nothing here.
class Evaluator {
public:
    // The board must be at ply 0, and outlive the evaluator.
    explicit Evaluator(const Board& board);

    // For the side to move; never a decisive score.
    Score score();

    // How much the side to move gains there, plus how much it takes from the opponent.
    int appeal(Square square) const {
        const Color us = board_.sideToMove();
        return weights(board_.pattern(square, us), us).attack +
               weights(board_.pattern(square, opponent(us)), opponent(us)).defence;
    }

private:
    // Black's lead, under either assumption about whose turn it is.
    struct Balance {
        Key key{};
        PerColor<int> ifToMove{};
    };

    const PatternWeights& weights(Pattern pattern, Color color) const {
        return (*weights_[color])[pattern.code()];
    }
    PerColor<int> leadFrom(PerColor<Pattern> patterns) const;
    void catchUp(int ply);

    const Board& board_;
    PerColor<const WeightTable*> weights_;
    std::vector<Balance> balances_;
};

}  // namespace pentad::gomoku
