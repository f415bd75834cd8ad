#include "brain/gomoku/search/time_plan.h"

#include "brain/core/budget.h"
#include "brain/gomoku/search/tuning.h"

namespace pentad::gomoku {

bool hasTimeForNewDepth(const TimeControl& time, Milliseconds elapsed) {
    // Without a game clock, time that is not used now is lost.
    if (!time.left)
        return elapsed <= longestThinkingTime(time);
    const Milliseconds fairShare = *time.left / tuning::kMovesToPlanFor + time.increment;
    return elapsed <= std::min(fairShare * tuning::kPercentOfLimitForNewDepth / 100,
                               longestThinkingTime(time));
}

std::int64_t nodesToPlanWith(const TimeControl& time) {
    Milliseconds planned = std::min(longestThinkingTime(time), tuning::kLongestPlan);
    if (time.left)
        planned = std::min(planned, *time.left / tuning::kMovesToPlanFor);
    return planned.count() * tuning::kNodesPerPlannedMillisecond;
}

}  // namespace pentad::gomoku
