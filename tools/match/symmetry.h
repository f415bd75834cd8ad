#pragma once

#include <vector>

#include "brain/gomoku/board/symmetry.h"

namespace pentad::match {

using Opening = std::vector<Cell>;
using gomoku::symmetryCount;

inline Opening transformed(Opening opening, int symmetry, BoardSize size) {
    for (Cell& cell : opening)
        cell = gomoku::transformed(cell, symmetry, size);
    return opening;
}

}  // namespace pentad::match
