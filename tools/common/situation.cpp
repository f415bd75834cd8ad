#include "tools/common/situation.h"

#include <algorithm>

#include "brain/core/random.h"
#include "brain/gomoku/board/row.h"
#include "protocol/records/notation.h"

namespace pentad {
namespace {

using records::Layout;

std::vector<Cell> winningRowThrough(Layout::Stone stone, const Layout& layout,
                                    const Variant& variant) {
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
        const auto at = [&](int offset) {
            return Cell{stone.cell.x + offset * step.x, stone.cell.y + offset * step.y};
        };
        const auto holds = [&](records::Side side) {
            return [&, side](int offset) {
                return std::ranges::count(layout.stones, Layout::Stone{at(offset), side}) > 0;
            };
        };
        const gomoku::Row row = gomoku::rowThrough(holds(stone.side), holds(sideAfter(stone.side)));
        if (variant.isTicTacToe()
                ? row.length() < variant.winLength()
                : !rowWins(variant.rule(), gomoku::Color(stone.side), row.length(), row.enclosed))
            continue;
        std::vector<Cell> cells;
        for (int offset = row.first; offset <= row.last; ++offset)
            cells.push_back(at(offset));
        std::ranges::sort(cells);
        return cells;
    }
    return {};
}

std::optional<Layout::Stone> stoneInWinningRow(const Layout& layout, const Variant& variant) {
    for (const Layout::Stone& stone : layout.stones)
        if (!winningRowThrough(stone, layout, variant).empty())
            return stone;
    return std::nullopt;
}

}  // namespace

Situation Situation::at(const records::GameRecord& record, int node, const Variant& variant) {
    variant.size();  // A board that is too large is refused before any work.
    auto [start, moves] = records::lineTo(record, node);
    return {variant, std::move(moves), std::move(start)};
}

std::optional<GameEnd> Situation::end() const {
    if (const auto stone = stoneInWinningRow(start, variant)) {
        const std::string row = variant.isTicTacToe() ? variant.ruleText() : "five in a row";
        return GameEnd{0, {Ruling::Kind::Wins, row}, sideAfter(stone->side)};
    }
    if (std::ssize(start.stones) == variant.size().area())
        return GameEnd{0, {Ruling::Kind::Draws, "full board"}};
    std::optional<GameEnd> ending = replay(*newGame(variant, start), moves);
    if (ending)
        ending->firstMover = start.toMove;
    return ending;
}

void Situation::checkGoesOn() const {
    const auto ending = end();
    if (ending && ending->moveNumber == 0)
        throw InputError("the game is over in this position: {}", ending->ruling.reason);
    if (ending)
        throw InputError("the game is over at move {}: {}", ending->moveNumber,
                         ending->ruling.reason);
}

void Situation::checkAllows(Cell move) const {
    checkGoesOn();
    if (const Ruling ruling = newGame(variant, layout())->play(move); ruling.isIllegal())
        throw InputError("{}", ruling.reason);
}

std::vector<Cell> Situation::forbiddenCells() const {
    return end() ? std::vector<Cell>() : newGame(variant, layout())->forbiddenCells();
}

std::vector<Cell> Situation::winningRow() const {
    const auto ending = end();
    if (!ending || ending->ruling.kind != Ruling::Kind::Wins)
        return {};
    const Layout last = after(ending->moveNumber).layout();
    return winningRowThrough(
        ending->moveNumber > 0 ? last.stones.back() : *stoneInWinningRow(last, variant), last,
        variant);
}

std::optional<gomoku::NamedOpening> Situation::opening() const {
    if (variant.isTicTacToe() || start != Layout())
        return std::nullopt;
    return gomoku::openingOf(moves, variant.size());
}

gomocup::SetBoard Situation::boardCommand() const {
    using gomocup::Owner;
    gomocup::SetBoard board;
    for (const auto& [cell, side] : layout().stones)
        board.stones.push_back({cell, side == toMove() ? Owner::Brain : Owner::Opponent});
    return board;
}

// Some orders pass through a foul or a five that others avoid.
Situation arrange(const Variant& variant, std::vector<Cell> black, std::vector<Cell> white) {
    constexpr int kOrdersToTry = 200;
    if (black.size() != white.size() && black.size() != white.size() + 1)
        throw InputError("Black needs as many stones as White, or one more, but has {} to {}",
                         black.size(), white.size());
    Random random(1);
    for (int tries = 1;; ++tries) {
        Situation situation{variant};
        for (std::size_t ply = 0; ply < black.size() + white.size(); ++ply)
            situation.moves.push_back((ply % 2 == 0 ? black : white)[ply / 2]);
        checkMoves(situation.moves, variant.size());
        const auto ending = situation.end();
        if (!ending)
            return situation;
        if (tries == kOrdersToTry)
            throw InputError("a game with these stones is already over: {}", ending->ruling.reason);
        random.shuffle(std::span(black));
        random.shuffle(std::span(white));
    }
}

}  // namespace pentad
