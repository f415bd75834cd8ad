#include "brain/gomoku/search/time_plan.h"

#include <gmock/gmock.h>

#include "brain/core/budget.h"

namespace pentad::gomoku::time_plan_test {

// When the last depth may begin, after twelve that gave these moves and scores.
Milliseconds patience(const TimeControl& time, int changesOfMind, int finalScore) {
    TimePlan plan;
    for (int depth = 1; depth <= 12; ++depth)
        plan.noteDepth(Square(Cell{std::max(depth, 12 - changesOfMind) - 12 + changesOfMind, 0}),
                       Score(depth == 12 ? finalScore : 0));
    Milliseconds elapsed(0);
    while (plan.hasTimeForNewDepth(time, elapsed + Milliseconds(1)))
        ++elapsed;
    return elapsed;
}

TEST(TimePlan, ThinksLongerWhenTheMoveChangesOrTheScoreFalls) {
    const TimeControl time{.left = Milliseconds(60'000)};
    const Milliseconds sure = patience(time, 0, 0);
    EXPECT_GT(patience(time, 3, 0), 2 * sure);
    EXPECT_GT(patience(time, 0, -50), 2 * sure);
    EXPECT_EQ(patience(time, 0, 50), sure);
    EXPECT_LE(patience(time, 11, -5000), longestThinkingTime(time));
}

TEST(TimePlan, UsesTheWholeTurnIfThereIsNoGameClock) {
    const TimeControl time{.turn = Milliseconds(1000)};
    EXPECT_EQ(patience(time, 0, 0), longestThinkingTime(time));
}

}  // namespace pentad::gomoku::time_plan_test
