#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/programs.h"

namespace pentad::test::game_files_test {

using testing::AllOf;
using testing::AnyOf;
using testing::HasSubstr;

const std::string kReleased = PENTAD_FIXTURES "/0.1.0/";

// FILE in the arguments stands for a file with this text.
Finished runOn(std::string_view text, std::string arguments) {
    const Scratch scratch;
    return runPentad(arguments.replace(arguments.find("FILE"), 4, scratch.write("game", text)));
}

TEST(GameFiles, ThoseOfTheFirstReleaseKeepTheirCellNames) {
    for (const std::string& file : {kReleased + "played.sgf", kReleased + "played.psq"})
        EXPECT_EQ(runPentad("convert --to pos " + file).output, "h8i9j8\n");
    EXPECT_THAT(runPentad("convert --to sgf " + kReleased + "played.sgf").output,
                HasSubstr("RU[4]PB[Player]PW[Player]RE[B+]GC[resignation]\n;B[hh];W[ig];B[jh])"));
}

TEST(GameFiles, AMatchOfTheFirstReleaseResumesWithItsSgfOpenings) {
    const Scratch scratch;
    scratch.write("results.jsonl", records::readTextFile(kReleased + "match-from-sgf.jsonl"));
    const Finished run = runShell(
        "PATH=" PENTAD_BIN ":$PATH " +
        pentadCommand("match --json --engine pbrain-pentad --engine pbrain-pentad --games 2 "
                      "--nodes 500 --max-moves 8 --openings " +
                      kReleased + "opening.sgf --out " + scratch.path("")));
    ASSERT_EQ(run.status, 0) << run.errors;
    EXPECT_EQ(run.json()["games"], 2);
}

TEST(GameFiles, SetUpStonesAreNoMovesAndSoNoFouls) {
    const std::string puzzle =
        "(;FF[4]GM[4]SZ[15]RU[renju]AB[gh][ih][hg][hi][hh]AW[aa][ca][ea][ga][fh])";
    EXPECT_THAT(runOn(puzzle, "analyze --depth 2 FILE").output,
                HasSubstr("Black (X) to move, renju"));
    EXPECT_EQ(runOn(puzzle, "solve --json FILE").json()["result"], "win");
    EXPECT_EQ(runOn(puzzle, "match --games 1 --nodes 200 --rule renju --openings FILE" +
                                engineFlag(brainCommand()) + engineFlag(brainCommand()))
                  .status,
              0);
}

TEST(GameFiles, EitherSideMayMoveWithAnyNumberOfStones) {
    const std::string stones = "(;AB[ba:ea][ac]AW[bo:eo]";
    EXPECT_THAT(runOn(stones + "PL[B])", "analyze --json --depth 2 FILE").json()["best"],
                AnyOf("a15", "f15"));
    EXPECT_THAT(runOn(stones + "PL[W])", "solve --json FILE").json()["line"][0], AnyOf("a1", "f1"));
    EXPECT_THAT(runOn("(;AW[aa:ea])", "analyze FILE").errors, HasSubstr("the game is over"));
    EXPECT_EQ(runOn("(;SZ[3]AW[aa][ba]PL[W])", "compare --json --depth 1 FILE")
                  .json()["algorithms"][0]["move"],
              "c3");
}

TEST(GameFiles, AnUnknownRuleGivesWayToTheChosenOne) {
    EXPECT_THAT(runOn("(;RU[RIF];B[hh])", "analyze --depth 1 FILE").output, HasSubstr("renju"));
    const Finished run = runOn("(;RU[Japanese];B[hh])", "analyze --depth 1 --rule caro FILE");
    EXPECT_THAT(run.output, HasSubstr("caro"));
    EXPECT_THAT(run.errors, HasSubstr("'Japanese' is not known, so it is read as caro"));
    EXPECT_THAT(runOn("(;RU[Japanese])", "convert --to sgf FILE").output,
                HasSubstr("RU[Japanese]"));
}

TEST(GameFiles, EveryCommandThatReadsOneTakesItsEncoding) {
    const std::string gbk = "(;B[hh]C[\xD5\x5C];W[ig])";
    EXPECT_THAT(runOn(gbk, "convert --to sgf --encoding gbk FILE").output,
                HasSubstr("C[誠];W[ig]"));
    EXPECT_THAT(runOn(gbk, "convert --to pos FILE").errors, HasSubstr("--encoding"));
    for (const std::string command : {"analyze --depth 1", "solve", "compare --depth 1"})
        EXPECT_THAT(runOn(gbk, command + " --encoding gbk FILE").output, HasSubstr("Black (X) to"));
}

TEST(GameFiles, ConvertSaysWhatItLeavesOut) {
    const Finished run = runOn("(;GN[x];B[hh]C[y](;W[ig])(;W[aa]))", "convert --to pos FILE");
    EXPECT_EQ(run.output, "h8i9\n");
    EXPECT_THAT(run.errors, HasSubstr("the variations, the comments, GN"));
    EXPECT_EQ(runOn("a1b1a2b2a3b3a4b4a5", "convert --to psq FILE").errors, "");
}

TEST_F(WithOutsideData, ACaroGameKeepsItsWinnerThroughPsq) {
    const Finished saved =
        runPentad("convert --to psq " + data("psq/2024_Caro_1_0_3_1.psq").string());
    EXPECT_THAT(runOn(saved.output, "convert --to sgf FILE").output,
                AllOf(HasSubstr("RU[9]"), HasSubstr("RE[B+]")));
}

#ifndef PENTAD_SANITIZED
TEST(GameFiles, MillionsOfGamesTakeLittleMemory) {
    std::string text;
    for (int game = 0; game < 2'000'000; ++game)
        text += "(;)";
    const Scratch scratch;
    const Finished run =
        runShell("ulimit -v 300000; " +
                 pentadCommand("convert --to pos " + scratch.write("many.sgf", text)));
    EXPECT_EQ(run.output.size(), 2'000'000U) << run.errors;
}
#endif

TEST(GameFiles, APositionMayBeTypedWithMoveNumbers) {
    EXPECT_THAT(runPentad("analyze --depth 1 '1. h8\u00A0i9 2. j8'").output,
                HasSubstr("White (O) to move"));
}

TEST(GameFiles, PlayKeepsTheRecordThatItGoesOnFrom) {
    const Scratch scratch;
    const std::string file =
        scratch.write("a.sgf", "(;EV[Cup]AB[aa][bb]PL[W];W[hh]C[x];B[ii]C[y])");
    runShell("printf 'undo\\nc3\\nsave " + scratch.path("b.sgf") + "\\n' | " +
             pentadCommand("play --color both " + file));
    EXPECT_THAT(scratch.read("b.sgf"),
                HasSubstr("AB[aa][bb]PL[W]EV[Cup]\n;W[hh]C[x]\n(;B[cm])\n(;B[ii]C[y]))"));
}

TEST(ConfigFiles, ASettingWithoutItsSignIsNoTitleAndALineMayEndInAComment) {
    for (const std::string line : {"rule renju", "turn_ms: 5", "version 1"})
        EXPECT_THAT(runOn(line + "\ngames = 2", "match --config FILE").errors,
                    HasSubstr("line 1: '" + line + "' is not of the form"));
    const std::string engine = "[engine] # one\ncommand = " + brainCommand() + " # ours\n";
    const Finished run =
        runOn("Games for Monday\nversion = 1 # note\ngames\u00A0=\u30001#one\nnodes = 100\n" +
                  engine + "name = Team #1\n" + engine,
              "match --json --config FILE");
    EXPECT_THAT(run.errors, HasSubstr("'Games for Monday', is passed over as a title"));
    EXPECT_EQ(run.json()["games"], 1);
    EXPECT_EQ(run.json()["engines"][0]["name"], "Team #1");
}

}  // namespace pentad::test::game_files_test
