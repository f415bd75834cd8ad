#include "brain/gomoku/board/position.h"

#include <algorithm>

#include "protocol/basics/cell_names.h"
#include "protocol/basics/input_error.h"

namespace pentad::gomoku {

Position Position::after(std::span<const Cell> moves, Rule rule, BoardSize size) {
    checkBoardSize(size);
    checkMoves(moves, size);
    Position position{rule, size};
    for (const Cell move : moves)
        position.play(move);
    return position;
}

void Position::play(Cell cell) {
    stones.push_back({cell, stoneOf(sideToMove)});
    sideToMove = opponent(sideToMove);
}

void checkBoardSize(BoardSize size) {
    if (std::min(size.width, size.height) < kSmallestSide ||
        std::max(size.width, size.height) > kLargestSide)
        throw InputError("unsupported board size {}x{}: a side has {} to {} cells", size.width,
                         size.height, kSmallestSide, kLargestSide);
}

}  // namespace pentad::gomoku
