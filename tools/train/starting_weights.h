#pragma once

#include "brain/gomoku/eval/table_weights.h"

namespace pentad::train {

// The classical scale of shapes, set by judgement. Training starts here, and a pattern that the
// games never show stays near it.
gomoku::TableWeights startingWeights();

}  // namespace pentad::train
