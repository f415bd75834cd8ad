#include "brain/gomoku/search/time_plan.h"

#include "brain/core/budget.h"
#include "brain/gomoku/search/tuning.h"

namespace pentad::gomoku {

// A best move that keeps changing, or a score that falls, calls for more thought.
void TimePlan::noteDepth(Square bestMove, Score score) {
    if (bestMove_.isNone())
        usualScore_ = score;
    doubt_ = doubt_ * tuning::kPercentOfDoubtKept / 100 +
             (bestMove != bestMove_ ? tuning::kDoubtPerNewBestMove : 0);
    worry_ = std::clamp(int(usualScore_ - score) * tuning::kWorryPerPoint, 0, tuning::kMostWorry);
    usualScore_ = Score((3 * int(usualScore_) + int(score)) / 4);
    bestMove_ = bestMove;
}

bool TimePlan::hasTimeForNewDepth(const TimeControl& time, Milliseconds elapsed) const {
    // Without a game clock, time that is not used now is lost.
    if (!time.left)
        return elapsed <= longestThinkingTime(time);
    const Milliseconds fairShare = *time.left / tuning::kMovesToPlanFor + time.increment;
    return elapsed <= std::min(fairShare * (tuning::kPercentWhenSure + doubt_ + worry_) / 100,
                               longestThinkingTime(time));
}

std::int64_t nodesToPlanWith(const TimeControl& time) {
    Milliseconds planned = std::min(longestThinkingTime(time), tuning::kLongestPlan);
    if (time.left)
        planned = std::min(planned, *time.left / tuning::kMovesToPlanFor);
    return planned.count() * tuning::kNodesPerPlannedMillisecond;
}

}  // namespace pentad::gomoku
