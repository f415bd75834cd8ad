#pragma once

#include "protocol/time_control.h"

namespace pentad::gomoku {

// Whether there is time to begin another depth. The budget's own deadline ends one that runs over.
bool hasTimeForNewDepth(const TimeControl& time, Milliseconds elapsed);

}  // namespace pentad::gomoku
