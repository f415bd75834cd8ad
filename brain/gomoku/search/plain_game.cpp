#include "brain/gomoku/search/plain_game.h"

namespace pentad::gomoku {

void PlainGame::play(int move) {
    const Square square(move);
    if (board_.wins(square))
        result_ = lossIn(0);
    else if (!board_.isLegal(square))
        result_ = winIn(0);
    board_.play(square);
}

void PlainGame::undo() {
    result_.reset();
    board_.undo();
}

Bounds PlainGame::knownBounds() const {
    if (!result_ && board_.emptyCount() > 0)
        return Bounds::unknown();
    return {result_.value_or(Score::Draw), result_.value_or(Score::Draw)};
}

void PlainGame::listMoves(std::vector<int>& moves) const {
    moves.clear();
    if (board_.emptyCount() == board_.size().area())
        moves.push_back(Square(board_.size().centre()).index());
    for (const SquareSet& cells : {board_.cellsNearStones(), board_.emptyCells()})
        if (moves.empty())
            for (const Square square : cells)
                if (board_.isLegal(square))
                    moves.push_back(square.index());
    if (moves.empty())  // Only fouls are left.
        moves.push_back((*board_.emptyCells().begin()).index());
}

// The tables were fitted to positions without a five or an open four at hand, so those go first.
int PlainGame::promise(int move) const {
    constexpr int kUrgent = 1 << 20;
    const Square square(move);
    const Threat ours = board_.threat(square, board_.sideToMove());
    const Threat theirs = board_.threat(square, opponent(board_.sideToMove()));
    const int urgency = ours == Threat::Five         ? 4
                        : theirs == Threat::Five     ? 3
                        : ours == Threat::OpenFour   ? 2
                        : theirs == Threat::OpenFour ? 1
                                                     : 0;
    return urgency * kUrgent + TableEvaluator::Appeal(tables_).ofPatterns(square);
}

}  // namespace pentad::gomoku
