#include <gtest/gtest.h>

#include "tools/referee/puzzle/puzzle_task.h"

namespace pentad::puzzle {
namespace {

TEST(AbandonedPuzzle, IsNotSearchedToItsEnd) {
    const Instance instance = makeInstance(parseTiles("867254301"), std::nullopt, std::nullopt);
    const referee::Entrant entrant{"iterative-deepening", false};
    std::stop_source hangUp;
    hangUp.request_stop();
    Options options;
    options.cancel = hangUp.get_token();
    Solver solver;
    EXPECT_EQ(attempt(entrant, instance, options, solver).attempt.verdict,
              referee::Verdict::GaveUp);
}

}  // namespace
}  // namespace pentad::puzzle
