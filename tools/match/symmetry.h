#pragma once

#include <utility>
#include <vector>

#include "protocol/cell.h"

namespace pentad::match {

using Opening = std::vector<Cell>;

// A rectangle cannot be turned by a quarter.
constexpr int symmetryCount(BoardSize size) {
    return size.width == size.height ? 8 : 4;
}

// Symmetry 0 changes nothing.
inline Opening transformed(Opening opening, int symmetry, BoardSize size) {
    for (Cell& cell : opening) {
        if ((symmetry & 1) != 0)
            cell.x = size.width - 1 - cell.x;
        if ((symmetry & 2) != 0)
            cell.y = size.height - 1 - cell.y;
        if ((symmetry & 4) != 0)
            std::swap(cell.x, cell.y);
    }
    return opening;
}

}  // namespace pentad::match
