#include "brain/tictactoe/board.h"

#include <algorithm>
#include <cassert>

#include "protocol/basics/input_error.h"

namespace pentad::tictactoe {
namespace {

constexpr Zobrist<Board::kCellLimit, 3> kZobrist;
constexpr std::array<Cell, 4> kSteps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};

}  // namespace

void checkBoardSize(BoardSize size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kLargestSide)
        throw InputError("a tic-tac-toe board has sides from 1 to {}, not {}x{}", kLargestSide,
                         size.width, size.height);
}

int usualWinLength(BoardSize size) {
    return std::clamp(std::min(size.width, size.height), 3, 5);
}

Board::Board(BoardSize size, int winLength)
    : size_(size),
      winLength_(winLength),
      linesThrough_(size.area() + 1),
      emptyCount_(size.area()),
      key_(decltype(kZobrist)::variant(winLength << 16 | size.width << 8 | size.height)) {
    assert(winLength >= 1 && winLength <= kLargestSide);
    // Each of the last stones of a line makes it worth four times as much.
    for (int stones = 0; stones <= winLength; ++stones)
        worths_.push_back(stones + (1024 >> 2 * std::min(winLength - stones, 6)));
    for (int cell = 1; cell <= size.area(); ++cell) {
        isEmpty_[cell] = true;
        const auto [x, y] = cellOf(cell);
        for (const Cell step : kSteps) {
            if (!size.contains({x + step.x * (winLength - 1), y + step.y * (winLength - 1)}))
                continue;
            for (int i = 0; i < winLength; ++i)
                linesThrough_[numberOf({x + step.x * i, y + step.y * i})].push_back(
                    int(lines_.size()));
            tally(lines_.emplace_back(), 1);
        }
    }
}

void Board::tally(Counts line, int sign) {
    for (const int side : {0, 1}) {
        if (isOpenTo(side, line)) {
            prospects_[side].potential += sign * (std::int64_t{1} << line[side]);
            prospects_[side].worth += sign * worths_[line[side]];
            prospects_[side].oneShort += sign * int(line[side] == winLength_ - 1);
        }
    }
}

void Board::change(int cell, int owner, int sign) {
    for (const int line : linesThrough_[cell]) {
        tally(lines_[line], -1);
        lines_[line][owner] = std::int8_t(lines_[line][owner] + sign);
        tally(lines_[line], 1);
    }
    isEmpty_[cell] = sign < 0;
    emptyCount_ -= sign;
    key_ ^= kZobrist.piece(cell, owner);
}

void Board::put(int cell, int owner) {
    change(cell, owner, 1);
}

void Board::play(int cell) {
    const int side = sideToMove();
    history_.push_back({cell, wins(cell, side)});
    change(cell, side, 1);
    key_ ^= kZobrist.turn();
}

void Board::undo() {
    const int cell = history_.back().cell;
    history_.pop_back();
    change(cell, sideToMove(), -1);
    key_ ^= kZobrist.turn();
}

bool Board::wins(int cell, int side) const {
    return prospects_[side].oneShort > 0 && std::ranges::any_of(linesThrough_[cell], [&](int line) {
               return lines_[line][side] == winLength_ - 1;
           });
}

int Board::gain(int cell, int side) const {
    int sum = 0;
    for (const int line : linesThrough_[cell])
        if (isOpenTo(side, lines_[line]))
            sum += worths_[lines_[line][side] + 1] - worths_[lines_[line][side]];
    return sum;
}

// A full line has a potential of 2 ^ winLength. A blocker who always takes the cell with the most
// potential never lets the sum rise over a pair of moves, and one move at most doubles it.
bool Board::canBeHeld(int side) const {
    const std::int64_t potential = prospects_[side].potential * (side == sideToMove() ? 2 : 1);
    return potential < std::int64_t{1} << winLength_;
}

}  // namespace pentad::tictactoe
