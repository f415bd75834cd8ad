#include "tools/common/situation.h"

#include <algorithm>

#include "brain/core/random.h"
#include "protocol/records/notation.h"

namespace pentad {

void Situation::checkGoesOn() const {
    pentad::checkGoesOn(*newGame(variant), moves);
}

void Situation::checkAllows(Cell move) const {
    const auto game = newGame(variant);
    pentad::checkGoesOn(*game, moves);
    if (const Ruling ruling = game->play(move); ruling.isIllegal())
        throw InputError("{}", ruling.reason);
}

std::vector<Cell> Situation::forbiddenCells() const {
    const auto game = newGame(variant);
    return replay(*game, moves) ? std::vector<Cell>() : game->forbiddenCells();
}

std::vector<Cell> Situation::winningRow() const {
    const auto ending = end();
    if (!ending || ending->ruling.kind != Ruling::Kind::Wins)
        return {};
    const auto played = std::span(moves).first(ending->moveNumber);
    const int winner = (ending->moveNumber - 1) % 2;
    const auto ownerOf = [&](Cell cell) {
        const auto found = std::ranges::find(played, cell);
        return found == played.end() ? -1 : int(found - played.begin()) % 2;
    };
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
        std::vector row{played.back()};
        bool isEnclosed = true;
        for (const int sign : {-1, 1}) {
            Cell cell = played.back();
            while (ownerOf(cell = {cell.x + sign * step.x, cell.y + sign * step.y}) == winner)
                row.push_back(cell);
            isEnclosed &= ownerOf(cell) == 1 - winner;
        }
        std::ranges::sort(row);
        if (variant.isTicTacToe()
                ? std::ssize(row) >= variant.winLength()
                : rowWins(variant.rule(), gomoku::Color(winner), int(row.size()), isEnclosed))
            return row;
    }
    return {};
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
        records::checkMoves(situation.moves, variant.size());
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
