#pragma once

#include <optional>
#include <vector>

#include "brain/gomoku/board/board.h"

// What the threats on the board prove without a search. Everything here is exact, under every rule.
namespace pentad::gomoku {

struct QuickWin {
    Square move;
    int plies;  // 1, 3 or 5.
};

// A five, an open or double four, or a four-three or double three that cannot be answered.
std::optional<QuickWin> findQuickWin(const Board& board);

// Tries every four, so unlike the search it overlooks no such win within `plies`. The board is left
// as it was.
std::optional<QuickWin> findWinByFours(Board& board, int plies);
constexpr int kPliesOfAShortWin = 5;

// What the opponent would win with if the side to move did nothing about it.
enum class Danger { None, FourThree, OpenFour, Five };

// In how many plies the side to move loses if it ignores a danger.
constexpr int pliesToLose(Danger danger) {
    return danger == Danger::Five ? 2 : danger == Danger::OpenFour ? 4 : 6;
}

struct Replies {
    Danger danger = Danger::None;

    // Under a danger, every legal move that is not here loses by force, unless it makes five.
    // Otherwise these are the cells near stones. Some may be fouls.
    SquareSet moves;
};

Replies findReplies(const Board& board);

// The cells that keep the opponent, who has a four, from making five.
SquareSet blocksOfFive(const Board& board);

// A search stops where a win is certain; a reader wants to see it through to the five. Adds the
// remaining moves to `moves`, and makes all but the five on the board.
void playOutWin(Board& board, std::vector<Cell>& moves);

}  // namespace pentad::gomoku
