#pragma once

#include <cstdint>

#include "brain/core/score.h"
#include "brain/gomoku/board/square.h"
#include "protocol/basics/time_control.h"

namespace pentad::gomoku {

// Decides after each depth whether to begin another. The budget's own deadline ends one that runs
// over.
class TimePlan {
public:
    void noteDepth(Square bestMove, Score score);
    bool hasTimeForNewDepth(const TimeControl& time, Milliseconds elapsed) const;

private:
    Square bestMove_;
    Score usualScore_ = Score::Draw;
    int doubt_ = 0;  // In percent of a fair share of the time, like the next.
    int worry_ = 0;
};

// For a decision that takes several searches: the nodes that even a slow machine can afford.
std::int64_t nodesToPlanWith(const TimeControl& time);

}  // namespace pentad::gomoku
