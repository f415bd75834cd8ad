#pragma once

#include <vector>

#include "brain/core/random.h"
#include "brain/gomoku/board/pattern.h"
#include "brain/gomoku/board/position.h"

namespace pentad::test {

// The slow twin of gomoku::Board: a grid and the rules as they are written, with no tables.
class PlainBoard {
public:
    explicit PlainBoard(const gomoku::Position& position);

    gomoku::Content at(Cell cell) const;
    void set(Cell cell, gomoku::Content content);
    std::vector<Cell> emptyCells() const;

    // These ask about a stone on an empty cell.
    bool wins(Cell cell, gomoku::Color color);
    bool isFoul(Cell cell, gomoku::Color color);
    gomoku::Shape shape(Cell cell, gomoku::Direction direction, gomoku::Color color);

    // Whether the attacker, to move, makes five within `plies` by nothing but fours, whatever the
    // defender does.
    bool winsByFours(gomoku::Color attacker, int plies);

private:
    template <typename Ask>
    auto with(Cell cell, gomoku::Color color, Ask ask) {
        set(cell, stoneOf(color));
        const auto answer = ask();
        set(cell, gomoku::Content::Empty);
        return answer;
    }

    // These ask about a stone that is on the board.
    int rowLength(Cell stone, gomoku::Direction direction) const;
    bool rowWins(Cell stone, gomoku::Direction direction) const;
    std::vector<int> waysToFive(Cell stone, gomoku::Direction direction);
    bool isStraightFour(Cell stone, gomoku::Direction direction);
    bool isRealThree(Cell stone, gomoku::Direction direction);
    gomoku::Shape shapeOfStone(Cell stone, gomoku::Direction direction);
    gomoku::Shape shapeOfFour(Cell stone, gomoku::Direction direction);
    bool everyReplyLoses(gomoku::Color attacker, int plies);

    std::vector<int> emptyOffsets(Cell stone, gomoku::Direction direction, int reach) const;
    gomoku::Color colorAt(Cell stone) const { return gomoku::Color(int(at(stone)) - 1); }

    gomoku::Rule rule_;
    BoardSize size_;
    std::vector<gomoku::Content> cells_;
};

// Stones at random, dense enough for many threats, with a few dead ones and without a five.
gomoku::Position randomPosition(gomoku::Rule rule, BoardSize size, int stones, Random& random);

}  // namespace pentad::test
