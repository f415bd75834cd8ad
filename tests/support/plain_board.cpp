#include "tests/support/plain_board.h"

#include <algorithm>
#include <map>

namespace pentad::test {

using namespace gomoku;

namespace {

Cell along(Cell cell, Direction direction, int steps) {
    constexpr std::array<Cell, 4> kSteps{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    return {cell.x + steps * kSteps[int(direction)].x, cell.y + steps * kSteps[int(direction)].y};
}

}  // namespace

PlainBoard::PlainBoard(const Position& position)
    : rule_(position.rule), size_(position.size), cells_(size_.area(), Content::Empty) {
    for (const Stone& stone : position.stones)
        set(stone.cell, stone.content);
}

Content PlainBoard::at(Cell cell) const {
    return size_.contains(cell) ? cells_[cell.y * size_.width + cell.x] : Content::Wall;
}

void PlainBoard::set(Cell cell, Content content) {
    cells_[cell.y * size_.width + cell.x] = content;
}

std::vector<Cell> PlainBoard::emptyCells() const {
    std::vector<Cell> cells;
    for (int y = 0; y < size_.height; ++y)
        for (int x = 0; x < size_.width; ++x)
            if (at({x, y}) == Content::Empty)
                cells.push_back({x, y});
    return cells;
}

std::vector<int> PlainBoard::emptyOffsets(Cell stone, Direction direction, int reach) const {
    std::vector<int> offsets;
    for (const int sign : {-1, 1}) {
        for (int offset = sign; std::abs(offset) <= reach; offset += sign) {
            const Content content = at(along(stone, direction, offset));
            if (content == Content::Empty)
                offsets.push_back(offset);
            else if (content != at(stone))
                break;
        }
    }
    return offsets;
}

int PlainBoard::rowLength(Cell stone, Direction direction) const {
    int length = 1;
    for (const int sign : {-1, 1})
        for (int step = sign; at(along(stone, direction, step)) == at(stone); step += sign)
            ++length;
    return length;
}

bool PlainBoard::rowWins(Cell stone, Direction direction) const {
    const int length = rowLength(stone, direction);
    if (length < 5)
        return false;
    Cell first = stone;
    while (at(along(first, direction, -1)) == at(stone))
        first = along(first, direction, -1);
    const Content enemy = stoneOf(opponent(colorAt(stone)));
    const bool enclosed =
        at(along(first, direction, -1)) == enemy && at(along(first, direction, length)) == enemy;
    switch (rule_) {
        case Rule::Freestyle:
            return true;
        case Rule::Standard:
            return length == 5;
        case Rule::Renju:
            return length == 5 || colorAt(stone) == Color::White;
        case Rule::CaroOverline:
            return length > 5 || !enclosed;
        default:
            return length == 5 && !enclosed;
    }
}

bool PlainBoard::wins(Cell cell, Color color) {
    return with(cell, color, [&] {
        return std::ranges::any_of(kDirections,
                                   [&](Direction line) { return rowWins(cell, line); });
    });
}

std::vector<int> PlainBoard::waysToFive(Cell stone, Direction direction) {
    std::vector<int> ways = emptyOffsets(stone, direction, 4);
    std::erase_if(ways, [&](int offset) {
        return !with(along(stone, direction, offset), colorAt(stone),
                     [&] { return rowWins(stone, direction); });
    });
    return ways;
}

bool PlainBoard::isStraightFour(Cell stone, Direction direction) {
    const std::vector<int> ways = waysToFive(stone, direction);
    return ways.size() == 2 && std::abs(ways[0] - ways[1]) == 5;
}

bool PlainBoard::isRealThree(Cell stone, Direction direction) {
    return std::ranges::any_of(emptyOffsets(stone, direction, 4), [&](int offset) {
        const Cell next = along(stone, direction, offset);
        return with(next, Color::Black, [&] { return isStraightFour(stone, direction); }) &&
               !wins(next, Color::Black) && !isFoul(next, Color::Black);
    });
}

bool PlainBoard::isFoul(Cell cell, Color color) {
    if (rule_ != Rule::Renju || color != Color::Black || wins(cell, color))
        return false;
    return with(cell, color, [&] {
        std::size_t fours = 0;
        int threes = 0;
        for (const Direction line : kDirections) {
            if (rowLength(cell, line) > 5)
                return true;
            const std::size_t ways = waysToFive(cell, line).size();
            fours += isStraightFour(cell, line) ? 1 : ways;
            threes += int(ways == 0 && isRealThree(cell, line));
        }
        return fours > 1 || threes > 1;
    });
}

Shape PlainBoard::shape(Cell cell, Direction direction, Color color) {
    return with(cell, color, [&] { return shapeOfStone(cell, direction); });
}

Shape PlainBoard::shapeOfFour(Cell stone, Direction direction) {
    const Color color = colorAt(stone);
    for (const int offset : emptyOffsets(stone, direction, 5))
        if (with(along(stone, direction, offset), opponent(color),
                 [&] { return waysToFive(stone, direction).empty(); }))
            return Shape::Four;
    return hasFouls(rule_, color) && !isStraightFour(stone, direction) ? Shape::DoubleFour
                                                                       : Shape::OpenFour;
}

Shape PlainBoard::shapeOfStone(Cell stone, Direction direction) {
    if (rowWins(stone, direction))
        return Shape::Five;
    if (rowLength(stone, direction) > 5)
        return hasFouls(rule_, colorAt(stone)) ? Shape::Overline : Shape::Dead;
    if (!waysToFive(stone, direction).empty())
        return shapeOfFour(stone, direction);

    std::map<Shape, int> ways;
    for (const int offset : emptyOffsets(stone, direction, 4))
        ++ways[with(along(stone, direction, offset), colorAt(stone),
                    [&] { return shapeOfStone(stone, direction); })];
    const int toOpenThree = ways[Shape::SplitThree] + ways[Shape::OpenThree];
    const int toOpenTwo = ways[Shape::SplitTwo] + ways[Shape::OpenTwo] + ways[Shape::WideTwo];
    const std::vector<std::pair<bool, Shape>> ladder{
        {ways[Shape::OpenFour] > 1, Shape::OpenThree},
        {ways[Shape::OpenFour] == 1, Shape::SplitThree},
        {ways[Shape::Four] > 0, Shape::ClosedThree},
        {toOpenThree > 3, Shape::WideTwo},
        {toOpenThree == 3, Shape::OpenTwo},
        {toOpenThree > 0, Shape::SplitTwo},
        {ways[Shape::ClosedThree] > 0, Shape::ClosedTwo},
        {toOpenTwo > 0, Shape::OpenOne},
        {ways[Shape::ClosedTwo] > 0, Shape::ClosedOne},
        {true, Shape::Dead}};
    return std::ranges::find_if(ladder, [](const auto& step) { return step.first; })->second;
}

bool PlainBoard::winsByFours(Color attacker, int plies) {
    const std::vector<Cell> empty = emptyCells();
    if (std::ranges::any_of(empty, [&](Cell cell) { return wins(cell, attacker); }))
        return true;
    return plies >= 3 && std::ranges::any_of(empty, [&](Cell cell) {
               const auto makesFour = [&] {
                   return std::ranges::any_of(kDirections, [&](Direction line) {
                       return !waysToFive(cell, line).empty();
                   });
               };
               return with(cell, attacker, makesFour) && !isFoul(cell, attacker) &&
                      with(cell, attacker, [&] { return everyReplyLoses(attacker, plies - 2); });
           });
}

bool PlainBoard::everyReplyLoses(Color attacker, int plies) {
    const Color defender = opponent(attacker);
    return std::ranges::all_of(emptyCells(), [&](Cell reply) {
        return !wins(reply, defender) &&
               (with(reply, defender, [&] { return winsByFours(attacker, plies); }) ||
                isFoul(reply, defender));
    });
}

Position randomPosition(Rule rule, BoardSize size, int stones, Random& random) {
    Position position{rule, size, {}, Color(random.below(2))};
    PlainBoard board(position);
    std::vector<Cell> cells = board.emptyCells();
    random.shuffle(std::span(cells));
    for (const Cell cell : std::span(cells).first(stones)) {
        const auto color = Color(random.below(2));
        const bool isDead = random.below(30) == 0 || board.wins(cell, color);
        position.stones.push_back({cell, isDead ? Content::Wall : stoneOf(color)});
        board.set(cell, position.stones.back().content);
    }
    return position;
}

}  // namespace pentad::test
