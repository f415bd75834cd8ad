#pragma once

#include <vector>

#include "brain/gomoku/eval/tables.h"
#include "brain/gomoku/eval/weights.h"

namespace pentad::gomoku {

// Gomoku as the textbook searches of brain/core see it: the bare rules, the cells near stones, and
// the pattern tables. Nothing here depends on the order of the moves, so a hash table changes no
// value.
class PlainGame {
public:
    static constexpr int kMoveLimit = Square::kCount;

    explicit PlainGame(Position position, SharedWeights weights = Weights::builtIn())
        : start_(std::move(position)),
          weights_(std::move(weights)),
          board_(start_),
          tables_(board_, weights_->tables()) {}

    // Only before any move is made.
    PlainGame(const PlainGame& other) : PlainGame(other.start_, other.weights_) {}
    PlainGame& operator=(const PlainGame&) = delete;

    Key key() const { return board_.key(); }
    int movesLeft() const { return board_.emptyCount(); }
    static Cell cellOf(int move) { return Square(move).cell(); }
    void play(int move);
    void undo();

    Bounds knownBounds() const;
    Score evaluate() { return tables_.scoreOfPositionAlone(); }
    void listMoves(std::vector<int>& moves) const;
    int centrality(int move) const { return board_.size().centralityOf(cellOf(move)); }
    int promise(int move) const;

private:
    Position start_;
    SharedWeights weights_;
    Board board_;
    TableEvaluator tables_;
    std::optional<Score> result_;  // For the side to move, after a five or a foul.
};

}  // namespace pentad::gomoku
