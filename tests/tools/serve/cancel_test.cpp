#include <gtest/gtest.h>

#include "tools/referee/puzzle/puzzle_task.h"

namespace pentad::puzzle::cancel_test {

TEST(AbandonedPuzzle, IsNotSearchedToItsEnd) {
    const Instance instance = makeInstance(parseTiles("867254301"), std::nullopt, std::nullopt);
    const referee::Entrant entrant{"iterative-deepening", false};
    std::stop_source hangUp;
    hangUp.request_stop();
    Options options;
    options.cancel = hangUp.get_token();
    Solver solver;
    EXPECT_EQ(attemptBuiltIn(entrant.name, instance, options, solver).attempt.verdict,
              referee::Verdict::GaveUp);
}

// The building looks at the clock again and again, so the looks are a measure of the work.
TEST(RepeatedPuzzle, NeedsNoNewDatabases) {
    const Instance instance =
        makeInstance(parseTiles("1,2,3,4,5,6,7,8,9,10,0,11"), std::nullopt, 3);
    Solver solver;
    const auto looksOfRun = [&] {
        int looks = 0;
        Budget budget({.time = [&] {
            ++looks;
            return TimeControl();
        }});
        EXPECT_EQ(solver.solve(instance, Algorithm::IdaStar, budget, 1 << 30).moves.size(), 1U);
        return looks;
    };
    const int first = looksOfRun();
    EXPECT_LT(looksOfRun(), first);
}

}  // namespace pentad::puzzle::cancel_test
