#pragma once

#include <array>

#include "brain/core/cpu.h"
#include "brain/gomoku/board/pattern.h"
#include "brain/gomoku/board/square_set.h"

// The board's two whole-board sweeps, each with a portable and a vector form.
namespace pentad::gomoku {

using PatternGrid = std::array<PerColor<Pattern>, Square::kCount>;

SquareSet scanForThreats(const PatternGrid& patterns, Threat weakest, Color color, BoardSize size,
                         CpuPath path);

SquareSet scanNearStones(const SquareSet& onBoard, const SquareSet& empty, CpuPath path);

}  // namespace pentad::gomoku
