#include <gmock/gmock.h>

#include "tests/support/programs.h"

namespace pentad::test::commands_test {

using testing::HasSubstr;

TEST(Commands, EachHasHelpWithAnExampleAndRefusesBadUsage) {
    for (const std::string name :
         {"match",   "rate",    "check",          "convert",        "openings",
          "analyze", "bench",   "selfplay",       "train",          "learn",
          "tune",    "solve",   "review",         "compare",        "play",
          "serve",   "referee", "referee queens", "referee wumpus", "referee puzzle"}) {
        EXPECT_THAT(runPentad(name + " --help").output, HasSubstr("Example:\n  pentad " + name));
        EXPECT_EQ(runPentad(name + " --no-such-flag").status, 2) << name;
    }
    EXPECT_EQ(runPentad("").status, 2);
}

// The table in SOURCES.md gives each game's rule, length and end.
}  // namespace pentad::test::commands_test
