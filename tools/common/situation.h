#pragma once

#include <optional>
#include <vector>

#include "brain/gomoku/opening/named_openings.h"
#include "tools/common/game.h"

namespace pentad {

// A game so far, and what the rules say about it.
struct Situation {
    Variant variant;
    std::vector<Cell> moves{};
    records::Layout start{};

    static Situation at(const records::GameRecord& record, int node, const Variant& variant);

    Situation after(std::size_t plies) const {
        return {variant, {moves.begin(), moves.begin() + std::ptrdiff_t(plies)}, start};
    }

    records::Layout layout() const { return start.after(moves); }
    records::Side toMove() const { return sideAfter(start.toMove, moves.size()); }

    // At move 0 if the start has a winning row, or no empty cell.
    std::optional<GameEnd> end() const;

    // Throws InputError if the game is over, or if the move is not allowed.
    void checkGoesOn() const;
    void checkAllows(Cell move) const;

    std::vector<Cell> forbiddenCells() const;

    // Empty unless the game was won by a row.
    std::vector<Cell> winningRow() const;

    std::optional<gomoku::NamedOpening> opening() const;

    // For the brain that is to move.
    gomocup::SetBoard boardCommand() const;
};

// An order in which the stones could have been played. Throws InputError if there is none.
Situation arrange(const Variant& variant, std::vector<Cell> black, std::vector<Cell> white);

}  // namespace pentad
