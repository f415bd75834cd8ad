#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/basics/cell_names.h"

// The two one-line ways to write a game. Black moves first and colours alternate.
namespace pentad::records {

// `0,0, 1,1`: offsets from the centre of the board.
std::string toOffsets(std::span<const Cell> moves, BoardSize size);
std::vector<Cell> parseOffsets(std::string_view text, BoardSize size);

// Either notation, also as people type it: `1. h8 i9 2. j8`. Throws InputError unless the moves are
// on the board and distinct.
std::vector<Cell> parseMoves(std::string_view text, BoardSize size);

// The 2 of `2. j8` or `2) j8`.
std::optional<int> leadingMoveNumber(std::string_view text);

}  // namespace pentad::records
