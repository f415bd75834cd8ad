#include <fmt/format.h>
#include <gmock/gmock.h>

#include "brain/gomoku/eval/weights.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tools/common/plot.h"

namespace pentad::test::learn_test {

using gomoku::Weights;
using testing::HasSubstr;

class Learn : public testing::Test {
protected:
    std::string command(const std::string& folder, int generations) const {
        return pentadCommand(
            fmt::format("learn --dir {} --generations {} --games 10 --match-games 4 --nodes 500 "
                        "--size 9 --threads 1 --json",
                        scratch.path(folder), generations));
    }
    std::string nameOf(const std::string& file) const {
        return Weights::load(scratch.path(file))->name();
    }

    Scratch scratch;
};

TEST_F(Learn, EndsTheSameAfterAKillOrAFullDiskAtAnyStep) {
    const Json whole = runShell(command("whole", 2)).json()["generations"];
    ASSERT_EQ(whole.size(), 2U);
    EXPECT_EQ(whole[1]["games"], 20);
    const int best = whole[1]["promoted"] ? 2 : whole[0]["promoted"] ? 1 : 0;
    EXPECT_EQ(nameOf("whole/best.bin"), nameOf(fmt::format("whole/networks/{}.bin", best)));
    EXPECT_NE(nameOf("whole/networks/1.bin"), nameOf("whole/networks/0.bin"));
    EXPECT_THAT(scratch.read("whole/elo.csv"), HasSubstr("elo_error"));

    // No room for the first network, and then none for a checkpoint.
    for (const int blocks : {100, 1200}) {
        const Finished full =
            runShell(fmt::format("trap '' XFSZ; ulimit -f {}; {}", blocks, command("cut", 2)));
        EXPECT_EQ(full.status, 1);
        EXPECT_THAT(full.errors, HasSubstr("cannot write"));
    }
    for (const char* file : {"networks/checkpoint", "networks/1.bin", "matches/1-*", "elo.csv",
                             "games/own-2*", "matches/2-*"})
        runShell(fmt::format(
            "{} & until ls {}/{} || ! kill -0 $!; do sleep 0.01; done; kill -9 $!; wait",
            command("cut", 2), scratch.path("cut"), file));
    EXPECT_EQ(runShell(command("cut", 2)).json()["generations"], whole);
    EXPECT_EQ(nameOf("cut/networks/2.bin"), nameOf("whole/networks/2.bin"));
    EXPECT_EQ(scratch.read("cut/elo.svg"), scratch.read("whole/elo.svg"));
}

TEST_F(Learn, TakesInShardsOnceEachAndPassesOverBadOnes) {
    runPentad("selfplay --games 12 --nodes 500 --size 9 --seed 5 --out " +
              scratch.path("school/games/far.txt"));
    scratch.write("school/games/copy.txt", scratch.read("school/games/far.txt"));
    scratch.write("school/games/notes.txt", "Remember the milk.\n");
    const Finished run = runShell(command("school", 1));
    EXPECT_EQ(run.json()["generations"][0]["games"], 12);
    EXPECT_THAT(run.errors,
                testing::AllOf(HasSubstr("notes.txt"), testing::Not(HasSubstr("of self-play"))));
    EXPECT_EQ(Weights::load(scratch.path("school/networks/1.bin"))->file().games,
              Weights::builtIn()->file().games + 12);
}

TEST_F(Learn, StopsWhenItsHoursAreUp) {
    const Finished run = runShell(command("school", 1000) + " --games 1000000 --hours 0.0001");
    EXPECT_EQ(run.json()["generations"], Json::array());
}

TEST(Plot, PutsValuesInTheirPlacesAndKeepsTextText) {
    const std::string svg = Plot{"<b> & c", "x", "y", {{0, 0}, {50, 10}, {100, 40}}}.toSvg();
    EXPECT_THAT(svg, HasSubstr(R"(points="80.0,350.0 380.0,275.0 680.0,50.0 ")"));
    EXPECT_THAT(svg, HasSubstr("&lt;b&gt; &amp; c"));
}

}  // namespace pentad::test::learn_test
