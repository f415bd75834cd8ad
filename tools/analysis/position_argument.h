#pragma once

#include <string>
#include <vector>

#include "brain/gomoku/board/position.h"
#include "tools/common/variant.h"

namespace pentad::analysis {

// A position that the user has named, in which the game is not over.
struct PositionArgument {
    std::vector<Cell> moves;
    Variant variant;

    // From moves, or from a file whose first game is taken. Throws InputError.
    static PositionArgument read(const std::string& argument, const Variant& variant);

    // Throws InputError if the game is tic-tac-toe.
    gomoku::Position gomokuPosition() const;

    // The board, and then `Black (X) to move, renju.`
    std::string drawing() const;
};

}  // namespace pentad::analysis
