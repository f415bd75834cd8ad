#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "brain/core/zobrist.h"
#include "protocol/basics/cell.h"

namespace pentad::tictactoe {

constexpr int kLargestSide = 22;

// Throws InputError.
void checkBoardSize(BoardSize size);

// As long as the shorter side, but from three to five.
int usualWinLength(BoardSize size);

// An m,n,k game: `winLength` or more stones in a row win. It counts each side's stones on every
// line of that length. Cells are numbered row by row, from 1; the sides are 0 and 1.
class Board {
public:
    static constexpr int kCellLimit = kLargestSide * kLargestSide + 1;
    static constexpr int kNobody = 2;  // The owner of a dead stone.

    Board(BoardSize size, int winLength);

    // For setting up; the turn stays with side 0.
    void put(int cell, int owner);

    void play(int cell);
    void undo();

    BoardSize size() const { return size_; }
    int numberOf(Cell cell) const { return cell.y * size_.width + cell.x + 1; }
    Cell cellOf(int number) const {
        return {(number - 1) % size_.width, (number - 1) / size_.width};
    }
    bool isEmpty(int cell) const { return isEmpty_[cell]; }
    int emptyCount() const { return emptyCount_; }
    int sideToMove() const { return int(history_.size() % 2); }
    Key key() const { return key_; }
    bool lastMoveWon() const { return !history_.empty() && history_.back().won; }

    // Of a side's lines that nothing blocks.
    struct Prospects {
        std::int64_t potential = 0;  // The sum of 2 ^ stones.
        int worth = 0;               // For the evaluation.
        int oneShort = 0;
    };
    const Prospects& prospects(int side) const { return prospects_[side]; }

    // What a stone on an empty cell would do.
    bool wins(int cell, int side) const;
    int gain(int cell, int side) const;  // In worth; 0 only if all its lines are blocked.

    // Erdős and Selfridge: whether the opponent can block all of this side's lines.
    bool canBeHeld(int side) const;

private:
    using Counts = std::array<std::int8_t, 3>;  // By owner.
    struct Move {
        int cell;
        bool won;
    };

    static bool isOpenTo(int side, Counts line) { return line[1 - side] + line[kNobody] == 0; }
    void tally(Counts line, int sign);
    void change(int cell, int owner, int sign);

    BoardSize size_;
    int winLength_;
    std::vector<int> worths_;  // By the number of stones on a line.
    std::vector<std::vector<int>> linesThrough_;
    std::vector<Counts> lines_;
    std::array<bool, kCellLimit> isEmpty_{};
    int emptyCount_;
    std::array<Prospects, 2> prospects_{};
    Key key_;
    std::vector<Move> history_;
};

}  // namespace pentad::tictactoe
