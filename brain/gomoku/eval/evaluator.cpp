#include "brain/gomoku/eval/evaluator.h"

#include <algorithm>

namespace pentad::gomoku {

Evaluator::Evaluator(const Board& board, EvaluatorKind kind) : tables_(board) {
    if (kind == EvaluatorKind::Network)
        network_.emplace(board, net::Weights::builtIn());
}

Score Evaluator::score(Bounds interest) {
    const Score byTables = tables_.score();
    if (!network_ || byTables < interest.alpha || byTables > interest.beta)
        return byTables;
    return std::clamp(byTables + network_->correction(byTables), -kLargestScore, kLargestScore);
}

void Evaluator::correctAppeals(std::span<const Square> moves, std::span<int> appeals) {
    if (network_)
        network_->correctAppeals(moves, appeals);
}

}  // namespace pentad::gomoku
