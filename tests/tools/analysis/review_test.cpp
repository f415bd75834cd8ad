#include <gmock/gmock.h>

#include "protocol/records/game_file.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"

namespace pentad::test::review_test {

using testing::AllOf;
using testing::AnyOf;
using testing::HasSubstr;

// With i9, Black passes up an open four, and White's open three wins.
const std::string kThrownAway = "h8 c3 i8 d3 j8 e3 i9 f3 g3 b3";

Finished review(const Scratch& scratch, const std::string& arguments) {
    return runPentad("review --nodes 3000 --out " + scratch.path("out") + " " + arguments);
}

TEST(Review, FindsTheMoveThatLostTheGameAndTheWinThatItMissed) {
    const Scratch scratch;
    const Json result = review(scratch, "--json " + scratch.write("game.pos", kThrownAway)).json();
    const Json& moves = result["games"][0]["moves"];
    ASSERT_EQ(moves.size(), 10U);
    EXPECT_EQ(moves[6]["cell"], "i9");
    EXPECT_THAT(moves[6]["best"], AnyOf("g8", "k8"));
    EXPECT_EQ(moves[6]["mistake"], true);
    EXPECT_EQ(moves[6]["deciding"], true);
    EXPECT_EQ(moves[6]["missed_win"], 3);
    EXPECT_EQ(moves[5]["chance"], 1);
    EXPECT_EQ(moves[6]["chance"], 0);
    for (const int later : {7, 8, 9}) {
        EXPECT_EQ(moves[later]["mistake"], false);
        EXPECT_EQ(moves[later]["missed_win"], nullptr);
    }
    EXPECT_EQ(result["players"][0]["name"], "Black");
    EXPECT_EQ(result["players"][0]["missed_wins"], 1);
    EXPECT_EQ(result["players"][1]["missed_wins"], 0);

    const auto written = records::readGames(scratch.path("out/game.sgf"), {}).at(0);
    EXPECT_EQ(written.moves(), records::parseMoves(kThrownAway, {}));
    const records::Node& blunder = written.nodes[written.mainLine()[7]];
    EXPECT_THAT(blunder.comment, AllOf(HasSubstr("loses the game"), HasSubstr("force in 3 plies")));
    ASSERT_NE(blunder.property("BM"), nullptr);
    const auto better = std::ranges::find_if(written.nodes, [&](const records::Node& node) {
        return node.parent == blunder.parent && &node != &blunder;
    });
    ASSERT_NE(better, written.nodes.end());
    EXPECT_EQ(cellName(*better->move->cell), moves[6]["best"]);
}

TEST(Review, KeepsWhatTheGameHeldAndReplacesNoFile) {
    const Scratch scratch;
    const std::string game =
        "(;SZ[15]PB[Ann]EV[Cup]AB[hh][ih][jh]AW[aa][ca][ea](;B[oo]C[Mine \\] too];W[gh])(;B[bb]))";
    std::filesystem::create_directories(scratch.path("out"));
    const std::string file = scratch.write("out/game.sgf", game);
    EXPECT_THAT(review(scratch, file).output, AllOf(HasSubstr("Ann"), HasSubstr("game.2.sgf")));
    EXPECT_EQ(scratch.read("out/game.sgf"), game);
    EXPECT_THAT(scratch.read("out/game.2.sgf"),
                AllOf(HasSubstr("EV[Cup]"), HasSubstr("B[oo]C[Mine \\] too\nBlack's chances"),
                      HasSubstr("(;B[bb])"), HasSubstr("A forced win.")));
}

TEST(Review, TakesAMatchFolderAndPassesOverItsOpenings) {
    const Scratch scratch;
    ASSERT_EQ(runPentad("match --games 2 --nodes 300 --max-moves 12 --openings " +
                        scratch.write("book.txt", "h8i9j7") + engineFlag(brainCommand()) +
                        engineFlag(brainCommand()) + " --out " + scratch.path("cup"))
                  .status,
              0);
    const Json result = review(scratch, "--json " + scratch.path("cup/")).json();
    ASSERT_EQ(result["games"].size(), 2U);
    EXPECT_EQ(result["games"][0]["moves"][0]["number"], 4);
    ASSERT_EQ(result["players"].size(), 2U);
    EXPECT_EQ(result["players"][0]["games"], 2);
    EXPECT_THAT(scratch.read("out/cup-000002.sgf"), HasSubstr("Black's chances"));
}

TEST(Review, ReadsAllFilesBeforeItWritesAny) {
    const Scratch scratch;
    const std::string good = scratch.write("good.pos", kThrownAway);
    const Finished run = review(scratch, good + " " + scratch.write("bad.pos", "h8h8"));
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.errors, HasSubstr("bad.pos"));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("out")));
    EXPECT_THAT(review(scratch, scratch.path(".")).errors, HasSubstr("holds no game of a match"));
}

}  // namespace pentad::test::review_test
