#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/cell.h"

// The two one-line ways to write a game. Black moves first and colours alternate.
namespace pentad::records {

// `h8`: the letter is x from `a`, the number is y + 1.
std::string cellName(Cell cell);

// `h8i9`
std::string toPos(std::span<const Cell> moves, std::string_view separator = "");
std::vector<Cell> parsePos(std::string_view text);

// `0,0, 1,1`: offsets from the centre of the board.
std::string toOffsets(std::span<const Cell> moves, BoardSize size);
std::vector<Cell> parseOffsets(std::string_view text, BoardSize size);

// Either notation, also as people type it: `1. h8 i9 2. j8`. Throws InputError unless the moves are
// on the board and distinct.
std::vector<Cell> parseMoves(std::string_view text, BoardSize size);
void checkMoves(std::span<const Cell> moves, BoardSize size);

// The 2 of `2. j8` or `2) j8`.
std::optional<int> leadingMoveNumber(std::string_view text);

// `WHAT (h8) is on a taken cell`, or that it is off the board.
std::string misplacement(std::string_view what, Cell cell, BoardSize size);

}  // namespace pentad::records
