#include "brain/gomoku/eval/evaluator.h"

#include <algorithm>

namespace pentad::gomoku {

Evaluator::Evaluator(const Board& board, EvaluatorKind kind) : tables_(board) {
    if (kind == EvaluatorKind::Network)
        network_.emplace(board, net::Weights::builtIn());
}

Score Evaluator::score(Bounds interest) {
    Score score = tables_.score();
    if (network_ && score >= interest.alpha && score <= interest.beta)
        score = score + network_->correction(score);
    return std::clamp(score, -kAsGoodAsWon, kAsGoodAsWon);
}

void Evaluator::correctAppeals(std::span<const Square> moves, std::span<int> appeals) {
    if (network_)
        network_->correctAppeals(moves, appeals);
}

}  // namespace pentad::gomoku
