#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/programs.h"

namespace pentad::test::analysis_test {

using testing::AllOf;
using testing::HasSubstr;

TEST(Bench, CountsTheSameNodesOnBothCpuPaths) {
    const Json fast = runPentad("bench --json --depth 6").json();
    EXPECT_GT(fast["nodes"], 1000);
    EXPECT_EQ(runPentad("bench --json --depth 6 --portable").json()["nodes"], fast["nodes"]);
}

// A change in play changes this count, and a refactoring does not.
TEST(Bench, CountsTheNodesOfThisEngine) {
    EXPECT_EQ(runPentad("bench --json").json()["nodes"], 563'983);
}

TEST(Analyze, ListsTheBestLinesAndPlaysAWinOutToTheFive) {
    const Json result = runPentad("analyze H8a1i8a3j8o15 --json --lines 3 --depth 4").json();
    EXPECT_THAT(result["best"], testing::AnyOf("g8", "k8"));
    ASSERT_EQ(result["lines"].size(), 3U);
    EXPECT_EQ(result["lines"][1]["mate"], 3);
    EXPECT_EQ(result["lines"][1]["pv"].size(), 3U);
    EXPECT_NE(result["lines"][2]["mate"], 3);
}

TEST(Analyze, TakesAnyGameOfAFileAtAnyPly) {
    const Scratch scratch;
    const std::string file = scratch.write("games.pos", "h8i9\nh8h9i9a1j10a3k11a5l12\n");
    const Json result = runPentad("analyze --json --depth 2 --game 2 --ply 6 " + file).json();
    EXPECT_EQ(result["lines"][0]["mate"], 3);
    EXPECT_EQ(result["opening"], "D4");
    EXPECT_EQ(runPentad("analyze --json --depth 1 --ply 0 " + file).json()["opening"], nullptr);
    EXPECT_EQ(runPentad("solve --json --game 2 --ply 8 " + file).json()["line"].size(), 1U);
    EXPECT_THAT(runPentad("solve --game 3 " + file).errors, HasSubstr("there is no game 3"));
    EXPECT_THAT(runPentad("solve --ply 3 " + file).errors, HasSubstr("past the end"));
}

TEST(Analyze, TakesSizeAndRuleFromAFileAndRefusesAFinishedGame) {
    const Scratch scratch;
    const std::string file = scratch.write("game.sgf", "(;SZ[20]RU[4];B[tt])");
    EXPECT_THAT(runPentad("analyze --depth 2 " + file).output,
                AllOf(HasSubstr("White (O) to move, renju"), HasSubstr("[X]")));
    const Finished over = runPentad("analyze a1b1a2b2a3b3a4b4a5");
    EXPECT_EQ(over.status, 2);
    EXPECT_THAT(over.errors, HasSubstr("the game is over at move 9"));
}

TEST(Compare, SaysWhichValuesAreExact) {
    const Json rows = runPentad("compare h8i9j8 --depth 2 --width 2 --json").json()["algorithms"];
    ASSERT_EQ(rows.size(), 10U);
    EXPECT_EQ(rows[4]["value"], rows[0]["value"]);
    EXPECT_EQ(rows[4]["exact"], true);
    EXPECT_EQ(rows[5]["exact"], false);
    EXPECT_EQ(runPentad("compare b2b1 --game tictactoe --json").json()["algorithms"][9]["mate"], 5);
    EXPECT_THAT(runPentad("compare h8 --depth 9 --time-ms 1").output, HasSubstr("out of time"));
}

TEST(Solve, PrintsTheWinningLine) {
    const Json proof = runPentad("solve h8a1i8a3j8o15 --json").json();
    EXPECT_EQ(proof["result"], "win");
    EXPECT_EQ(proof["line"].size(), 3U);
    EXPECT_THAT(runPentad("solve h8").output, HasSubstr("There is no win by fours and threes"));
}

}  // namespace pentad::test::analysis_test
