#pragma once

#include <memory>
#include <span>

#include "brain/gomoku/eval/evaluator_kind.h"
#include "brain/gomoku/eval/tables.h"
#include "brain/gomoku/eval/weights.h"

namespace pentad::gomoku {

// Scores the positions and moves of one board: by the pattern tables, with or without the
// network's correction.
class Evaluator {
public:
    // The board must be at ply 0. It and the weights must outlive the evaluator.
    Evaluator(const Board& board, const Weights& weights,
              EvaluatorKind kind = EvaluatorKind::Network);

    // For the side to move; at most kAsGoodAsWon either way. The network is spared if the tables'
    // score lies outside `interest`.
    Score score(Bounds interest = {});

    const TableEvaluator& tables() const { return tables_; }

    // Adds the network's correction to the appeal that the tables gave each move.
    void correctAppeals(std::span<const Square> moves, std::span<int> appeals);

private:
    TableEvaluator tables_;
    std::unique_ptr<net::Network> network_;
};

}  // namespace pentad::gomoku
