#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/basics/cell.h"

namespace pentad {

// `h8`: the letter is x from `a`, the number is y + 1.
std::string cellName(Cell cell);

// `h8i9`
std::string toPos(std::span<const Cell> moves, std::string_view separator = "");
std::vector<Cell> parsePos(std::string_view text);

// Throws InputError unless the moves are on the board and distinct.
void checkMoves(std::span<const Cell> moves, BoardSize size);

// `WHAT (h8) is on a taken cell`, or that it is off the board.
std::string misplacement(std::string_view what, Cell cell, BoardSize size);

}  // namespace pentad
