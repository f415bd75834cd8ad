#include <gmock/gmock.h>

#include "protocol/basics/text.h"
#include "protocol/records/notation.h"
#include "tests/support/diagram.h"
#include "tests/support/files.h"
#include "tests/support/plain_board.h"

namespace pentad::test::board_test {

using namespace gomoku;
using testing::UnorderedElementsAreArray;

template <typename Test>
std::vector<Cell> cellsWhere(const Board& board, Test test) {
    std::vector<Cell> cells = cellsOf(board.emptyCells());
    std::erase_if(cells, [&](Cell cell) { return !test(Square(cell)); });
    return cells;
}

std::vector<Cell> fouls(const Board& board) {
    return cellsWhere(board, [&](Square square) { return !board.isLegal(square); });
}

void expectWinningCells(Rule rule, Color color, std::string_view picture) {
    for (const auto& [position, marked] : diagrams(rule, color, picture)) {
        const Board board(position);
        EXPECT_THAT(cellsWhere(board, [&](Square square) { return board.wins(square); }),
                    UnorderedElementsAreArray(marked))
            << pictureOf(position);
    }
}

void expectFouls(std::string_view picture) {
    for (const auto& [position, marked] : diagrams(Rule::Renju, Color::Black, picture))
        EXPECT_THAT(fouls(Board(position)), UnorderedElementsAreArray(marked))
            << pictureOf(position);
}

TEST(Rules, SixInARowWinsOnlyWhereOverlinesCount) {
    for (const Rule rule : {Rule::Freestyle, Rule::CaroOverline})
        expectWinningCells(rule, Color::Black, "O X X X * X X O");
    for (const Rule rule : {Rule::Standard, Rule::Renju, Rule::Caro})
        expectWinningCells(rule, Color::Black, "O X X X . X X O");
    expectWinningCells(Rule::Renju, Color::White, "X O O O * O O X");
}

TEST(Rules, OnlyEnemyStonesEncloseACaroFive) {
    for (const Rule rule : {Rule::Caro, Rule::CaroOverline}) {
        expectWinningCells(rule, Color::Black, "O X X . X X O");
        expectWinningCells(rule, Color::Black, "O X X * X X . O");
        expectWinningCells(rule, Color::Black, "O X X * X X");
        expectWinningCells(rule, Color::Black, "O X X * X X #");
    }
}

TEST(Rules, ADeadStoneBreaksARow) {
    expectWinningCells(Rule::Freestyle, Color::Black, ". X X # X X . .");
}

TEST(Rules, RenjuGoesBeforeCaroAndCaroBeforeExactlyFive) {
    for (const int bits : {4, 5, 6, 12, 13})
        EXPECT_EQ(ruleFromBits(bits), Rule::Renju);
    EXPECT_EQ(ruleFromBits(9), Rule::Caro);
    EXPECT_EQ(ruleFromBits(10), Rule::CaroOverline);
    EXPECT_EQ(ruleFromBits(3), Rule::Standard);
    EXPECT_EQ(ruleFromBits(2), Rule::Freestyle);
    EXPECT_EQ(parseRule(" Caro-Overline"), parseRule("8"));
    EXPECT_THAT([] { parseRule("go"); }, isRefusedWith("'go' is not a rule"));
}

TEST(Fouls, TwoFoursInOneLineAndAnOverline) {
    expectFouls(". X . X * X . X .");
    expectFouls(". X X . * X . X X .");
    expectFouls("O X X X * X X O");
}

TEST(Fouls, TwoOpenThreesButNotIfOneIsClosed) {
    expectFouls(R"(. . . . . . .
                   . . X X * . .
                   . . . . X . .
                   . . . . X . .
                   . . . . . . .
                   . . . . . . .)");
    expectFouls(R"(. . . . . . .
                   . O X X . . .
                   . . . . X . .
                   . . . . X . .
                   . . . . . . .
                   . . . . . . .)");
}

TEST(Fouls, AgreeWithThePlainRules) {
    Random random(2);
    int found = 0;
    for (int round = 0; round < 150; ++round) {
        Position position = randomPosition(Rule::Renju, {11, 11}, 40, random);
        std::erase_if(position.stones, [&](const Stone& stone) {
            return stone.content != Content::Black && random.below(4) > 0;
        });
        position.sideToMove = Color::Black;
        const Board board(position);
        PlainBoard plain(position);
        const auto expected = cellsWhere(
            board, [&](Square square) { return plain.isFoul(square.cell(), Color::Black); });
        ASSERT_EQ(fouls(board), expected) << pictureOf(position);
        found += int(expected.size());
    }
    EXPECT_GT(found, 200);
}

TEST_F(WithOutsideData, AllRecursiveRenjuFoulsAgree) {
    const std::string text = records::readTextFile(data("renju-fouls.txt"));
    int positions = 0;
    for (const auto& [number, line] : records::filledLines(text)) {
        if (line.starts_with('#'))
            continue;
        const Board board(
            Position::after(parsePos(line.substr(0, line.find(';'))), Rule::Renju, {}));
        EXPECT_THAT(fouls(board), UnorderedElementsAreArray(parsePos(line.substr(line.find(';')))))
            << number;
        ++positions;
    }
    EXPECT_EQ(positions, 270);
}

TEST(Shapes, AgreeWithThePlainRecursion) {
    Random random(3);
    std::set<Shape> seen;
    for (int round = 0; round < 60; ++round) {
        const Position position =
            randomPosition(kRules[round % 5], {13, 9}, random.between(25, 75), random);
        const Board board(position);
        PlainBoard plain(position);
        for (const Square square : board.emptyCells()) {
            for (const Color color : kColors) {
                const Direction line = kDirections[random.below(4)];
                const Shape expected = plain.shape(square.cell(), line, color);
                ASSERT_EQ(board.cross(square, color)[line], expected)
                    << pictureOf(position) << cellName(square.cell());
                seen.insert(expected);
            }
        }
    }
    EXPECT_GE(seen.size(), 13U);
}

TEST(Patterns, DoNotDependOnTheOrderOfTheLines) {
    const PatternTable& table = PatternTable::of(Rule::Freestyle, Color::Black);
    const auto pattern = [&](Direction first, Shape one, Direction second, Shape other) {
        return table[Cross().with(first, one).with(second, other)];
    };
    using enum Direction;
    EXPECT_EQ(pattern(Row, Shape::Four, Column, Shape::SplitThree),
              pattern(Antidiagonal, Shape::Four, Row, Shape::SplitThree));
    EXPECT_EQ(pattern(Row, Shape::Four, Column, Shape::SplitThree).threat(), Threat::FourThree);
    EXPECT_EQ(pattern(Row, Shape::Four, Diagonal, Shape::Four).threat(), Threat::OpenFour);
    EXPECT_EQ(pattern(Row, Shape::OpenThree, Diagonal, Shape::SplitThree).threat(),
              Threat::DoubleThree);
}

bool isNearAStone(const Position& position, Cell cell) {
    return std::ranges::any_of(position.stones, [&](const Stone& stone) {
        const int across = std::abs(stone.cell.x - cell.x);
        const int down = std::abs(stone.cell.y - cell.y);
        return std::max(across, down) <= (across == 0 || down == 0 || across == down ? 4 : 2);
    });
}

void expectSameAsFromScratch(const Board& board, const Position& position) {
    const Board fresh(position);
    ASSERT_EQ(board.key(), fresh.key());
    ASSERT_EQ(board.emptyCells(), fresh.emptyCells());
    ASSERT_EQ(cellsOf(board.cellsNearStones()), cellsWhere(fresh, [&](Square square) {
                  return isNearAStone(position, square.cell());
              }));
    for (const Color color : kColors) {
        const auto differs = [&](Square square) {
            return board.cross(square, color) != fresh.cross(square, color) ||
                   board.pattern(square, color) != fresh.pattern(square, color);
        };
        ASSERT_THAT(cellsWhere(fresh, differs), testing::IsEmpty());
        ASSERT_EQ(board.threats(color), fresh.threats(color));
        const auto fours = cellsWhere(
            fresh, [&](Square square) { return fresh.threat(square, color) >= Threat::Four; });
        ASSERT_EQ(cellsOf(board.cellsWithAtLeast(Threat::Four, color)), fours);
        ASSERT_EQ(board.threats(color).hasAtLeast(Threat::Four), !fours.empty());
    }
}

TEST(Board, MovesAndUndoingMatchARecountOnEveryCpuPath) {
    Random random(4);
    for (int round = 0; round < 20; ++round) {
        const BoardSize size =
            round < 2 ? BoardSize{22, 22} : BoardSize{random.between(5, 22), random.between(5, 22)};
        Position position =
            randomPosition(kRules[round % 5], size, random.below(size.area() / 3), random);
        Board board(position, round % 2 == 0 ? fastestCpuPath() : CpuPath::Portable);
        for (int step = 0; step < 80; ++step) {
            if (board.emptyCount() == 0 || (board.ply() > 0 && random.below(3) == 0)) {
                board.undo();
                position.stones.pop_back();
                position.sideToMove = opponent(position.sideToMove);
            } else {
                position.play(cellsOf(board.emptyCells())[random.below(board.emptyCount())]);
                board.play(Square(position.stones.back().cell));
            }
            ASSERT_NO_FATAL_FAILURE(expectSameAsFromScratch(board, position))
                << pictureOf(position);
        }
    }
}

TEST(Board, KeysTellApartStonesTurnsRulesAndSizes) {
    const auto key = [](std::string_view moves, Rule rule = Rule::Freestyle, int side = 15) {
        return Board(Position::after(parsePos(moves), rule, BoardSize::square(side))).key();
    };
    EXPECT_EQ(key("a1b2c3"), key("c3b2a1"));
    const std::set keys{key("a1b2"),
                        key("b2a1"),
                        key("a1b2", Rule::Renju),
                        key("a1b2", Rule::Freestyle, 20),
                        key(""),
                        Board(Position{.sideToMove = Color::White}).key()};
    EXPECT_EQ(keys.size(), 6U);
}

}  // namespace pentad::test::board_test
