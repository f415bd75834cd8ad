#include "brain/gomoku/search/move_picker.h"

#include <limits>

#include "brain/gomoku/search/tuning.h"

namespace pentad::gomoku {
namespace {

constexpr int kTaken = std::numeric_limits<int>::min();

}  // namespace

MovePicker::MovePicker(const Board& board, Evaluator& evaluator, const MoveHistory* history,
                       const SquareSet& moves, Square hashMove)
    : board_(board), evaluator_(evaluator), history_(history), moves_(moves), hashMove_(hashMove) {}

Square MovePicker::next() {
    if (moves_.contains(hashMove_)) {
        moves_.erase(hashMove_);
        if (board_.foul(hashMove_) == Foul::None)
            return hashMove_;
    }
    while (true) {
        const Square move =
            board_.cpuPath() == CpuPath::Vectorised ? takeBestVectorised() : takeBest();
        if (move.isNone() || board_.foul(move) == Foul::None)
            return move;
    }
}

void MovePicker::scoreMoves() {
    const int side = int(board_.sideToMove());
    const TableEvaluator::Appeal appeal(evaluator_.tables());
    int count = 0;
    for (const Square move : moves_) {
        squares_.list[count] = move;
        ranks_[count++] = appeal(move);
    }
    if (count > 1)
        evaluator_.correctAppeals(std::span(squares_.list).first(count), ranks_);
    for (int i = 0; i < count; ++i) {
        const int index = squares_.list[i].index();
        if (history_ != nullptr)
            ranks_[i] += history_->merit(side, index) / tuning::kHistoryDivisor;
        ranks_[i] = ranks_[i] * Square::kCount + index;
    }
    count_ = count;
    scored_ = true;
}

// Two sweeps without a branch, which the compiler turns into vector code.
Square MovePicker::takeBest() {
    const bool isFirst = !scored_;
    if (isFirst)
        scoreMoves();
    const std::span ranks(ranks_.data(), count_);
    int best = kTaken;
    for (const int rank : ranks)
        best = std::max(best, rank);
    for (int& rank : ranks)
        rank = rank == best ? kTaken : rank;
    lastScore_ = best / Square::kCount;
    topScore_ = isFirst ? lastScore_ : topScore_;
    return Square(best & (Square::kCount - 1));  // None, if the best is a taken one.
}

PENTAD_VECTORISED Square MovePicker::takeBestVectorised() {
    return takeBest();
}

}  // namespace pentad::gomoku
