#include "brain/gomoku/eval/tables.h"

#include <algorithm>
#include <cassert>

namespace pentad::gomoku {

TableEvaluator::TableEvaluator(const Board& board, const TableWeights& weights)
    : board_(board),
      weights_{&weights[sideOf(board.rule(), Color::Black)],
               &weights[sideOf(board.rule(), Color::White)]},
      balances_(board.emptyCount() + 1) {
    assert(board.ply() == 0);
    balances_[0].key = board.key();
    for (const Square square : board.emptyCells()) {
        const PerColor<int> lead =
            leadFrom({board.pattern(square, Color::Black), board.pattern(square, Color::White)});
        for (const Color mover : kColors)
            balances_[0].ifToMove[mover] += lead[mover];
    }
}

PerColor<int> TableEvaluator::leadFrom(PerColor<Pattern> patterns) const {
    const PatternWeights& black = weights_[Color::Black]->patterns[patterns[Color::Black].code()];
    const PatternWeights& white = weights_[Color::White]->patterns[patterns[Color::White].code()];
    return {black.toMove - white.waiting, black.waiting - white.toMove};
}

// A balance depends on nothing but the position, so its key tells whether it still holds.
void TableEvaluator::catchUp(int ply) {
    if (balances_[ply].key == board_.keyAt(ply))
        return;
    catchUp(ply - 1);
    PerColor<int> sum = balances_[ply - 1].ifToMove;
    for (const Board::Change& change : board_.changesLeadingTo(ply)) {
        const PerColor<int> before = leadFrom(change.before);
        const PerColor<int> after = leadFrom(change.after);
        for (const Color mover : kColors)
            sum[mover] += after[mover] - before[mover];
    }
    balances_[ply] = {board_.keyAt(ply), sum};
}

// The last move swings the balance widely; the mean with the ply before it is steadier.
Score TableEvaluator::score() {
    const int now = board_.ply();
    const int before = std::max(now - 1, 0);
    catchUp(before);
    catchUp(now);
    const Color us = board_.sideToMove();
    return scoreOf((balances_[now].ifToMove[us] + balances_[before].ifToMove[opponent(us)]) / 2);
}

Score TableEvaluator::scoreOfPositionAlone() {
    catchUp(board_.ply());
    return scoreOf(balances_[board_.ply()].ifToMove[board_.sideToMove()]);
}

Score TableEvaluator::scoreOf(int blacksLead) const {
    const Color us = board_.sideToMove();
    const int total =
        (us == Color::Black ? blacksLead : -blacksLead) + weights_[us]->tempo[tempoOf(board_)];
    return std::clamp(Score(total / kWeightsPerPoint), -kLargestScore, kLargestScore);
}

TableEvaluator::Appeal::Appeal(const TableEvaluator& evaluator)
    : board_(evaluator.board_),
      us_(board_.sideToMove()),
      ours_(*evaluator.weights_[us_]),
      theirs_(*evaluator.weights_[opponent(us_)]),
      recent_{board_.recentMove(1), board_.recentMove(2)} {}

}  // namespace pentad::gomoku
