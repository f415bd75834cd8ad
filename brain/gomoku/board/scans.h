#pragma once

#include <array>

#include "brain/core/cpu.h"
#include "brain/gomoku/board/pattern.h"
#include "brain/gomoku/board/square_set.h"

// The board's two whole-board sweeps, each with a portable and a vector form.
namespace pentad::gomoku {

SquareSet scanForThreats(const std::array<Pattern, Square::kCount>& patterns, Threat weakest,
                         BoardSize size, CpuPath path);

SquareSet scanNearStones(const SquareSet& onBoard, const SquareSet& empty, CpuPath path);

}  // namespace pentad::gomoku
