#pragma once

#include "brain/gomoku/eval/weights.h"

namespace pentad::train {

// The classical scale of shapes, set by judgement. Training starts here, and a pattern that the
// games never show stays near it.
gomoku::Weights startingWeights();

}  // namespace pentad::train
