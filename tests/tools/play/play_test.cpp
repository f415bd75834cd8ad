#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/programs.h"

namespace pentad::test::play_test {

using testing::AllOf;
using testing::HasSubstr;

TEST(Play, TakesMovesAndCommandsAndLosesNothing) {
    const Scratch scratch;
    const std::string kept = scratch.write("kept.sgf", "mine");
    const std::string typed =
        fmt::format("undo\nB2\nb2\nz9\nfoo\nhint\nundo\na1\nresign\nsave {}\nsave {}\n", kept,
                    scratch.path("new.sgf"));
    const Finished run = runShell(
        pentadCommand("play --game tictactoe --level 10 --json <" + scratch.write("typed", typed)));
    EXPECT_THAT(run.errors,
                AllOf(HasSubstr("no move of yours"), HasSubstr("b2 is taken"), HasSubstr("off the"),
                      HasSubstr("try help"), HasSubstr("Try "), HasSubstr("exists already")));
    EXPECT_EQ(run.json(),
              (Json{{"moves", "a1b2"}, {"winner", "white"}, {"ending", "resignation"}}));
    EXPECT_EQ(scratch.read("kept.sgf"), "mine");
    EXPECT_THAT(scratch.read("new.sgf"), AllOf(HasSubstr("RE[W+]"), HasSubstr(";B[ac];W[bb]")));
}

}  // namespace pentad::test::play_test
