#include "tests/support/diagram.h"

#include <algorithm>

#include "protocol/basics/text.h"
#include "protocol/records/notation.h"

namespace pentad {

void PrintTo(Cell cell, std::ostream* stream) {
    *stream << cellName(cell);
}

}  // namespace pentad

namespace pentad::test {

using namespace gomoku;

namespace {

constexpr std::string_view kSigns = ".XO#";

Diagram oriented(const std::vector<std::string_view>& rows, Position position, int symmetry) {
    const BoardSize drawn{int(split(rows[0]).size()), std::max(int(rows.size()), kSmallestSide)};
    const bool turns = (symmetry & 4) != 0;
    position.size = turns ? BoardSize{drawn.height, drawn.width} : drawn;
    std::vector<Cell> marked;
    for (int y = 0; y < int(rows.size()); ++y) {
        for (int x = 0; x < drawn.width; ++x) {
            Cell cell{(symmetry & 1) != 0 ? drawn.width - 1 - x : x,
                      (symmetry & 2) != 0 ? drawn.height - 1 - y : y};
            if (turns)
                std::swap(cell.x, cell.y);
            const std::string_view sign = split(rows[y]).at(x);
            if (sign == "*")
                marked.push_back(cell);
            else if (sign != ".")
                position.stones.push_back({cell, Content(kSigns.find(sign))});
        }
    }
    return {position, marked};
}

}  // namespace

std::vector<Diagram> diagrams(Rule rule, Color toMove, std::string_view picture) {
    std::vector<Diagram> all(8);
    for (int symmetry = 0; symmetry < 8; ++symmetry)
        all[symmetry] = oriented(split(trimmed(picture), "\n"), {rule, {}, {}, toMove}, symmetry);
    return all;
}

std::vector<Cell> cellsOf(const SquareSet& squares) {
    std::vector<Cell> cells;
    for (const Square square : squares)
        cells.push_back(square.cell());
    return cells;
}

std::string pictureOf(const Position& position) {
    std::vector<std::string> rows(position.size.height, std::string(position.size.width, '.'));
    for (const Stone& stone : position.stones)
        rows[stone.cell.y][stone.cell.x] = kSigns[int(stone.content)];
    std::string text = std::string(ruleName(position.rule)) + ", " +
                       kSigns[int(stoneOf(position.sideToMove))] + " to move\n";
    for (const std::string& row : rows)
        text += row + "\n";
    return text;
}

}  // namespace pentad::test
