#pragma once

#include <cstdint>

#include "protocol/time_control.h"

namespace pentad::gomoku {

// Whether there is time to begin another depth. The budget's own deadline ends one that runs over.
bool hasTimeForNewDepth(const TimeControl& time, Milliseconds elapsed);

// For a decision that takes several searches: the nodes that even a slow machine can afford.
std::int64_t nodesToPlanWith(const TimeControl& time);

}  // namespace pentad::gomoku
