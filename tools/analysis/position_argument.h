#pragma once

#include <string>

#include "brain/gomoku/board/position.h"
#include "tools/analysis/place.h"
#include "tools/common/situation.h"

namespace pentad::analysis {

// A position that the user has named, in which the game is not over.
struct PositionArgument : Situation {
    records::GameRecord record;  // Its main line passes here.

    // From moves, or from a file. Throws InputError.
    static PositionArgument read(const std::string& argument, const Variant& variant,
                                 const std::string& encoding, Place place = {});

    // These throw InputError if the game is tic-tac-toe.
    void checkIsGomoku() const;
    gomoku::Position gomokuPosition() const;

    // The board, and then `Black (X) to move, renju.`
    std::string drawing() const;
};

}  // namespace pentad::analysis
