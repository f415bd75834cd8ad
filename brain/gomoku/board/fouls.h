#pragma once

#include <string_view>

#include "brain/gomoku/board/lines.h"

namespace pentad::gomoku {

enum class Foul { None, Overline, DoubleFour, DoubleThree };

std::string_view foulName(Foul foul);

// The renju foul that Black would commit on an empty square, exact to any depth of recursion.
Foul foulAt(const Lines& lines, Square square);

}  // namespace pentad::gomoku
