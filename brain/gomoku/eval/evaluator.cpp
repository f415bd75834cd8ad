#include "brain/gomoku/eval/evaluator.h"

#include <algorithm>

namespace pentad::gomoku {

Evaluator::Evaluator(const Board& board, const Weights& weights, EvaluatorKind kind)
    : tables_(board, weights.tables()) {
    if (kind == EvaluatorKind::Network)
        network_ = weights.network().watch(board);
}

Score Evaluator::score(Bounds interest) {
    Score score = tables_.score();
    if (network_ && score >= interest.alpha && score <= interest.beta)
        score = score + network_->correction(score);
    return std::clamp(score, -kAsGoodAsWon, kAsGoodAsWon);
}

void Evaluator::correctAppeals(std::span<const Square> moves, std::span<int> appeals) {
    if (network_)
        network_->correctAppeals(tables_.score(), moves, appeals);
}

}  // namespace pentad::gomoku
