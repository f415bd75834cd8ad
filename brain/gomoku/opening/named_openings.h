#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "protocol/basics/cell.h"

namespace pentad::gomoku {

// One of renju's 26: the first stone is in the centre, the second touches it, and the third is
// within the central 5x5.
struct NamedOpening {
    std::string code;  // D1 to D13 are the direct ones, I1 to I13 the indirect.
    std::string_view name;
};

// By the first three moves, in any orientation.
std::optional<NamedOpening> openingOf(std::span<const Cell> moves, BoardSize size);

}  // namespace pentad::gomoku
