#pragma once

#include <vector>

#include "brain/core/score.h"
#include "brain/tictactoe/board.h"

namespace pentad::tictactoe {

// The board as the searches of brain/core see it: the bare rules, and a guess at the leaves.
class PlainGame : public Board {
public:
    static constexpr int kMoveLimit = kCellLimit;

    explicit PlainGame(Board board) : Board(std::move(board)) {}

    int movesLeft() const { return emptyCount(); }
    Bounds knownBounds() const;
    Score evaluate() const;
    void listMoves(std::vector<int>& moves) const;
    int centrality(int move) const { return size().centralityOf(cellOf(move)); }
    int promise(int move) const;
};

// The same game, with all that can be proved about a position at a glance.
class InformedGame : public PlainGame {
public:
    explicit InformedGame(const PlainGame& game) : PlainGame(game) {}

    Bounds knownBounds() const;

    // Leaves out the moves that cannot be better than one of the rest.
    void listMoves(std::vector<int>& moves) const;
};

}  // namespace pentad::tictactoe
