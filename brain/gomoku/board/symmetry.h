#pragma once

#include <utility>
#include <vector>

#include "brain/gomoku/board/board.h"

namespace pentad::gomoku {

// A rectangle cannot be turned by a quarter.
constexpr int symmetryCount(BoardSize size) {
    return size.width == size.height ? 8 : 4;
}

// Symmetry 0 changes nothing.
constexpr Cell transformed(Cell cell, int symmetry, BoardSize size) {
    if ((symmetry & 1) != 0)
        cell.x = size.width - 1 - cell.x;
    if ((symmetry & 2) != 0)
        cell.y = size.height - 1 - cell.y;
    if ((symmetry & 4) != 0)
        std::swap(cell.x, cell.y);
    return cell;
}

// The symmetries that leave a position as it is.
class Symmetries {
public:
    explicit Symmetries(const Board& board) : size_(board.size()) {
        for (int symmetry = 1; symmetry < symmetryCount(size_); ++symmetry)
            if (keeps(board, symmetry))
                numbers_.push_back(symmetry);
    }

    // The other cells on which a move would be the same as on this one.
    SquareSet imagesOf(Square move) const {
        SquareSet images;
        for (const int symmetry : numbers_)
            images.insert(Square(transformed(move.cell(), symmetry, size_)));
        images.erase(move);
        return images;
    }

private:
    bool keeps(const Board& board, int symmetry) const {
        for (int y = 0; y < size_.height; ++y)
            for (int x = 0; x < size_.width; ++x)
                if (board.at(Square(Cell{x, y})) !=
                    board.at(Square(transformed({x, y}, symmetry, size_))))
                    return false;
        return true;
    }

    BoardSize size_;
    std::vector<int> numbers_;
};

}  // namespace pentad::gomoku
