#pragma once

#include <span>
#include <string>

#include "protocol/cell.h"

namespace pentad {

// The board as text, with row 1 at the bottom: X is Black, O is White, the last move in brackets.
std::string drawBoard(BoardSize size, std::span<const Cell> moves);

}  // namespace pentad
