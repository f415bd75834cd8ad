// How the match runner and the referee treat other people's programs.
#include <gmock/gmock.h>

#include "protocol/basics/text.h"
#include "protocol/client/assessment.h"
#include "protocol/client/entries.h"
#include "tests/support/entries.h"

namespace pentad::test::entrants_test {

using client::Assessment;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Json lastGame(const Scratch& scratch) {
    return Json::parse(split(scratch.read("out/results.jsonl"), "\n").back());
}

const std::string shortGames = "match --json --max-moves 12 --turn-ms 60000 --games ";

TEST(Entrants, NoHabitThatPiskvorkAcceptsForfeits) {
    for (const char* habit :
         {"template", "no-restart UNKNOWN", "no-restart \"ERROR no\"", "no-restart MESSAGE",
          "no-board", "adds \" eval 12\"", "adds ,1", "adds ;", "adds \" 9,9\"",
          "suggests \" I think\"", "says \"12,345 nodes\"", "noisy"}) {
        const Json result =
            runPentad(shortGames + "3 --openings none" + mock(habit) + mock()).json();
        EXPECT_EQ(result["engines"][0]["draws"], 3) << habit;
    }
}

TEST(Entrants, MayRelyOnPiskvorksPipes) {
    const Scratch scratch;
    const std::string needsCr = R"sh(cr=$(printf '\r'); while read -r line; do
        case $line in *"$cr") echo "$line";; esac; done | )sh";
    for (const std::string& script :
         {"exec " + mockCommand("plain >&2"), needsCr + mockCommand("plain")}) {
        const Json result = runPentad(shortGames + "2 --start-ms 3000" +
                                      engineFlag(writeProgram(scratch, "brain", script)) + mock())
                                .json();
        EXPECT_EQ(result["engines"][0]["draws"], 2) << script;
    }
}

TEST(Entrants, KeepOneProcessWhileTheyAcceptRestart) {
    const Scratch scratch;
    runPentad(shortGames + "3" + mock("diary " + scratch.path("diary")) + " --with name=A" +
              mock());
    const std::string diary = scratch.read("diary");
    const auto lines = split(diary, "\n");
    EXPECT_EQ(std::ranges::count(lines, "START 15"), 2);  // One is the roll call's.
    EXPECT_EQ(std::ranges::count(lines, "RESTART"), 2);
    EXPECT_EQ(std::ranges::count(lines, "INFO rule 0"), 3);
}

TEST(Entrants, APauseSavesABrainThatDropsCommandsAndIsNotCharged) {
    EXPECT_THAT(
        runPentad("match --games 4 --turn-ms 0 --tolerance-ms 500" + mock("drops") + mock()).errors,
        HasSubstr("after its own move: try --pause-ms 20"));
    const Scratch scratch;
    writeProgram(scratch, "in/pbrain-a", "exec " + mockCommand("drops"));
    EXPECT_EQ(runPentad(shortGames + "4 --engines " + scratch.path("in") + mock())
                  .json()["engines"][0]["draws"],
              4);
    EXPECT_EQ(runPentad("match --json --games 1 --max-moves 8 --openings none" + mock() +
                        " --with pause-ms=1000 --with match-ms=1500" + mock())
                  .json()["engines"][0]["draws"],
              1);
}

TEST(Entrants, NamesInAnotherCharacterSetStayDifferent) {
    const Scratch scratch;
    const std::string match = shortGames + "2 --out " + scratch.path("out") +
                              mock("named \xCE\xE5\xD7\xD3") + mock("named \xC6\xE5\xCD\xF5") +
                              mock("named \xE4\xBA\x94");
    const Json result = runPentad(match).json();
    EXPECT_EQ(result["engines"][0]["name"], "%CE%E5%D7%D3");
    EXPECT_EQ(result["engines"][1]["name"], "%C6%E5%CD%F5");
    EXPECT_EQ(result["engines"][2]["name"], "\xE4\xBA\x94");
    EXPECT_EQ(runPentad(match).json(), result);
    EXPECT_EQ(runPentad("rate --json " + scratch.path("out")).json(), result);
    EXPECT_EQ(runPentad(shortGames + "1 --encoding GBK" + mock("named \xCE\xE5") + mock())
                  .json()["engines"][0]["name"],
              "\xE4\xBA\x94");
}

TEST(Entrants, ScriptsAreNotNamedAfterTheirInterpreter) {
    const Scratch scratch;
    std::string match = shortGames + "1";
    for (const char* name : {"ann.sh", "bo/main.sh", "cy/main.sh"})
        match += engineFlag("sh " + writeProgram(scratch, name, "exec " + mockCommand("no-about")));
    const Json engines = runPentad(match).json()["engines"];
    EXPECT_EQ(engines[0]["name"], "ann");
    EXPECT_THAT(engines[1]["name"], testing::EndsWith("bo/main.sh"));
    EXPECT_THAT(engines[2]["name"], testing::EndsWith("cy/main.sh"));
}

TEST(Entrants, SeeWhyTheyLost) {
    const Scratch scratch;
    const Finished run = runPentad(shortGames + "1 --openings none --out " + scratch.path("out") +
                                   mock() + mock("segfaults"));
    EXPECT_THAT(run.errors,
                AllOf(HasSubstr("killed by signal 11 (SIGSEGV"), HasSubstr("| last words")));
    const std::string log = scratch.read("out/games/000001.log");
    EXPECT_THAT(log, AllOf(HasSubstr("# Move 1\n"), HasSubstr("> BEGIN\n0,0\n"),
                           HasSubstr("stderr: last words\n"),
                           HasSubstr("# Moves: 1.a1\n# Move 2: White forfeits (crash)")));
    EXPECT_LT(log.size(), 20'000U);
}

TEST(Entrants, AFloodOnStderrEndsAtTheLimitOfTime) {
    const Scratch scratch;
    const std::string flood = writeProgram(scratch, "flood", "echo OK; exec yes >&2");
    const Json result = runPentad("match --json --games 1 --turn-ms 10 --tolerance-ms 10" +
                                  engineFlag("sh -c \"" + flood + "; true\"") + " --with name=A" +
                                  mock() + " --with turn-ms=60000")
                            .json();
    EXPECT_EQ(result["engines"][0]["forfeit_causes"], Json({{"time", 1}}));
}

TEST(Assessments, AreReadInTheUsualForms) {
    for (const auto& [line, expected] : std::vector<std::pair<std::string, Assessment>>{
             {"MESSAGE depth 18-31 eval +45 nodes 12 pv h8", {18, 45}},
             {"MESSAGE Depth 9-12 | Eval -M6 | Time 3ms", {9, {}, -6}},
             {"DEBUG depth=4, score=-17", {4, -17}},
             {"MESSAGE depth 7/11 ev M3", {7, {}, 3}},
             {"7,7 eval 12", {{}, 12}},
             {"MESSAGE eval 0.5 depth deep score 99999999999", {}}}) {
        Assessment assessment;
        assessment.read(line);
        EXPECT_EQ(assessment, expected) << line;
    }
}

TEST(Assessments, AreStoredWithEachMove) {
    const Scratch scratch;
    runPentad("match --games 1 --max-moves 8 --turn-ms 60000 --openings " +
              scratch.write("book", "h8h9i8i9j8") + " --out " + scratch.path("out") + mock() +
              mock("says \"MESSAGE depth 7 eval -M4\""));
    const Json game = lastGame(scratch);
    EXPECT_EQ(toText(game["scores"]), R"([null,null,null,null,null,"-M4",null,"-M4"])");
    EXPECT_EQ(toText(game["depths"]), "[null,null,null,null,null,7,null,7]");
    EXPECT_THAT(scratch.read("out/games/000001.sgf"), HasSubstr("C[eval -M4 depth 7]"));
}

TEST(Assessments, EndAGameOnlyIfAskedAndBothEnginesAgree) {
    const auto end = [](const std::string& flags, const std::string& black,
                        const std::string& white) {
        const Scratch scratch;
        runPentad(shortGames + "1 --openings none " + flags + " --out " + scratch.path("out") +
                  mock("says \"MESSAGE eval " + black + "\"") +
                  mock("says \"MESSAGE eval " + white + "\""));
        const Json game = lastGame(scratch);
        return fmt::format("{} {}", game["winner"].get<std::string>(), game["times"].size());
    };
    EXPECT_EQ(end("", "900", "-900"), "draw 12");
    EXPECT_EQ(end("--resign-score 900", "900", "-M9"), "black 6");
    EXPECT_EQ(end("--resign-score 900 --resign-moves 2", "-900", "901"), "white 4");
    EXPECT_EQ(end("--resign-score 900", "900", "-899"), "draw 12");
    EXPECT_EQ(end("--resign-score 900", "+M1", "none"), "draw 12");
    EXPECT_EQ(end("--draw-score 5 --draw-moves 2 --draw-after 7", "5", "-5"), "draw 7");
    EXPECT_EQ(end("--draw-score 5 --draw-moves 2 --draw-after 7", "5", "6"), "draw 12");
}

TEST(Entrants, OnlyPentadsOwnBrainsHaveTheirInfoKeysChecked) {
    const Finished run = runPentad(shortGames + "1 --nodes 10 --info levle=3 --info level=3" +
                                   engineFlag(brainCommand()) + " --with name=Ours" + mock());
    EXPECT_THAT(run.errors,
                AllOf(HasSubstr("Ours does not know info.levle"), Not(HasSubstr("info.level")),
                      Not(HasSubstr("Mock does not know"))));
}

TEST(Entries, AreTheProgramsAndNotTheirSourcesOrData) {
    const Scratch scratch;
    for (const char* name :
         {"in/ann/build/pbrain-x", "in/pbrain-v1.2", "in/group/cy/pbrain-x", "in/group/di/pbrain-x",
          "in/.old/pbrain-x", "in/eve/tool", "in/it's \"fay\"/pbrain-x"})
        writeProgram(scratch, name, "");
    for (const char* name : {"in/ann/pbrain-x.py", "in/ann/pbrain-x.log", "in/PBRAIN-bo.EXE",
                             "in/pbrain-gil.zip", "in/pbrain-hal"})
        scratch.write(name, "text");
    const auto [programs, warnings] = client::findEntries(scratch.path("in"), "pbrain-", "wine");
    std::vector<std::string> found;
    found.reserve(programs.size());
    for (const client::Entry& entry : programs)
        found.push_back(entry.name + ":" + entry.launch.command);
    EXPECT_THAT(found, ElementsAre("PBRAIN-bo:wine", "ann:", "group/cy:", "group/di:",
                                   "it's \"fay\":", "pbrain-hal:", "pbrain-v1.2:"));
    EXPECT_THAT(programs[1].launch.directory, testing::EndsWith("in/ann/build"));
    EXPECT_THAT(programs[4].launch.words(),
                ElementsAre(testing::EndsWith("in/it's \"fay\"/pbrain-x")));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("eve is not entered"),
                                      HasSubstr("pbrain-gil is not entered")));
    EXPECT_EQ(
        client::findEntries(scratch.path("in"), "pbrain-", "nice -5").programs[1].launch.command,
        "nice -5");
    EXPECT_THAT([&] { client::findEntries(scratch.path("in/eve"), "pbrain-", ""); },
                isRefusedWith("there is no pbrain-* program"));
}

TEST(Entries, CanBeConfined) {
    if (runShell("bwrap --unshare-all --ro-bind / / true").status != 0)
        GTEST_SKIP() << "bubblewrap does not work here";
    const Scratch scratch;
    const std::string script = fmt::format(
        "cat '{}' >&2; touch own '{}'; echo kept >/tmp/x; cat /tmp/x >&2; grep -c : /proc/net/dev "
        ">&2; exit 1",
        scratch.write("secret", "hunter2\n"), scratch.path("planted"));
    writeProgram(scratch, "in/a/pbrain-a", "read line; echo OK; read line || exit; " + script);
    const std::string match = shortGames + "1 --engines " + scratch.path("in") + mock() + " --out ";

    runPentad(match + scratch.path("shut") +
              " --launcher " PENTAD_SOURCE "/tools/match/confine.sh");
    EXPECT_THAT(scratch.read("shut/games/000001.log"),
                AllOf(HasSubstr("stderr: kept\nstderr: 1\n"), Not(HasSubstr("hunter2"))));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("planted")));
    EXPECT_FALSE(std::filesystem::exists(scratch.path("in/a/own")));

    writeProgram(
        scratch, "in/a/pbrain-a",
        "read line; echo OK; read line || exit; " + script.substr(0, script.find("echo kept")));
    runPentad(match + scratch.path("free"));
    EXPECT_THAT(scratch.read("free/games/000001.log"), HasSubstr("hunter2"));
    EXPECT_TRUE(std::filesystem::exists(scratch.path("planted")));
    EXPECT_TRUE(std::filesystem::exists(scratch.path("in/a/own")));
}

TEST(Solvers, OfAFolderGetOneTotalEach) {
    const Scratch scratch;
    writeProgram(scratch, "in/ann/solve", "exec " + programCommand("example-queens"));
    writeProgram(scratch, "in/bo/solve", "cat answer");
    scratch.write("in/bo/answer", "ROWS 1 3 0 2\n");
    writeProgram(scratch, "in/cy.sh", "echo 'no board' >&2; kill -ABRT $$");
    const std::string queens = "referee queens --n 4,5,6 --runs 2 --solvers " + scratch.path("in");
    const Json result = runPentad(queens + " --json").json();
    std::vector<std::string> totals;
    for (const Json& row : result["totals"])
        totals.push_back(fmt::format("{} {}/{}", row["solver"].get<std::string>(),
                                     row["right"].get<int>(), row["runs"].get<int>()));
    EXPECT_THAT(totals, ElementsAre("ann 6/6", "bo 2/6", "cy 0/6"));
    EXPECT_EQ(result["results"].size(), 9U);
    EXPECT_THAT(result["totals"][2]["first_failure"],
                AllOf(HasSubstr("signal 6 (SIGABRT"), HasSubstr("ends: no board")));
    EXPECT_THAT(runPentad(queens + " --csv").output, HasSubstr("\nbo,all,6,2,33.3,"));
}

TEST(Solvers, GainNothingByLeavingCavesOut) {
    const Scratch scratch;
    const Json row = runPentad("referee wumpus --json --worlds 5 --solver " +
                               writeProgram(scratch, "agent", "echo CLIMB; echo CLIMB"))
                         .json();
    EXPECT_EQ(row["mean_score"], -1);
    EXPECT_EQ(row["total"], -3002);
}

// Each set-up takes far longer than the limit on any machine, and reports its memory if it ends.
TEST(Solvers, AreStoppedDuringTheirSetUp) {
    for (const char* task : {"queens --n 2000000", "queens --n 2000000 --algorithm simple",
                             "queens --n 100000 --algorithm genetic",
                             "puzzle --start 1,2,3,4,5,6,7,8,9,10,11,12,13,14,0,15"}) {
        const Json result = runPentad(fmt::format("referee {} --time-ms 1 --json", task)).json();
        EXPECT_EQ(result["cause"], "it reached the limit of 1 ms") << task;
        EXPECT_EQ(result["memory_kb"], 0) << task;
    }
}

TEST(Solvers, GetRandomPuzzlesOfAnyWidth) {
    const Scratch scratch;
    EXPECT_EQ(runPentad("referee puzzle --random 3 --width 2 --json").json()["results"][0]["right"],
              3);
    const std::string solver = writeProgram(scratch, "solver", "head -1 >" + scratch.path("asked"));
    EXPECT_EQ(runPentad("referee puzzle --random 3 --width 4 --solver " + solver).status, 0);
    EXPECT_THAT(scratch.read("asked"),
                AllOf(testing::StartsWith("PUZZLE 4 4 "),
                      HasSubstr(" 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0 60000")));
}

}  // namespace pentad::test::entrants_test
