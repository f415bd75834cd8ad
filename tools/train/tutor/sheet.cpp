#include "tools/train/tutor/sheet.h"

#include <atomic>

namespace pentad::tutor {
namespace {

using namespace gomoku;

std::uint8_t paired(auto low, auto high) {
    return std::uint8_t(int(low) | int(high) << 4);
}

// By the number of a line.
const std::vector<PerColor<std::int16_t>>& columnsOfLines() {
    static const auto columns = [] {
        std::vector<PerColor<std::int16_t>> made(LineCode::kCount);
        for (int number = 0; number < LineCode::kCount; ++number)
            if (const LineCode line = LineCode::numbered(number); line.hasStones())
                made[number] = {std::int16_t(line.unmirrored()),
                                std::int16_t(line.withColorsSwapped().unmirrored())};
        return made;
    }();
    return columns;
}

}  // namespace

std::optional<int> Sheet::claimRow() {
    const int row = std::atomic_ref(rowsClaimed)++;
    return row < rows ? std::optional(row) : std::nullopt;
}

void Sheet::write(int row, const Board& board, TableEvaluator& tables,
                  std::span<const Square> moves) const {
    const int side = sideOf(board.rule(), board.sideToMove());
    for (int y = 0; y < width; ++y)
        for (int x = 0; x < width; ++x)
            writeCell(row, board, Square(Cell{x, y}), side);

    const TableEvaluator::Appeal appeal(tables);
    for (const Square move : moves) {
        looks[placeOf(row, move)].markAndSide = paired(Mark::Move, side);
        appeals[placeOf(row, move)] = float(appeal(move)) / kAppealPerLogit;
    }

    const Score score = tables.score();
    facts[row] = {{}, float(score) / kPointsPerLogit, float(side)};
    std::ranges::transform(net::factsOf(tempoOf(board), score), facts[row].forHidden.begin(),
                           [](int fact) { return float(fact) / net::kOne; });
    winChances[row] = NAN;
}

void Sheet::writeCell(int row, const Board& board, Square square, int side) const {
    const Color us = board.sideToMove();
    const Color them = opponent(us);
    Look look{};
    std::array<std::int16_t, 4> columns{};
    if (board.isEmpty(square)) {
        const auto& columnsOf = columnsOfLines();
#pragma GCC unroll 4
        for (const Direction line : kDirections) {
            look.shapes[int(line)] =
                paired(board.cross(square, us)[line], board.cross(square, them)[line]);
            columns[int(line)] = columnsOf[LineCode::of(board.window(square, line)).number()][us];
        }
        look.threats = paired(board.threat(square, us), board.threat(square, them));
        look.markAndSide = paired(Mark::Empty, side);
    } else {
        look.markAndSide =
            paired(board.at(square) == stoneOf(us) ? Mark::Ours : Mark::Theirs, side);
    }
    const int place = placeOf(row, square);
    looks[place] = look;
    lines[place] = columns;
    appeals[place] = policy[place] = 0;
}

}  // namespace pentad::tutor
