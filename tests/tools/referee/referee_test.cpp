// `pentad referee`, as a user runs it.
#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/programs.h"

namespace pentad::test::referee_test {

using testing::AllOf;
using testing::HasSubstr;

TEST(Referee, GivesTheKeysThatScriptsRelyOn) {
    const Json queens = runPentad("referee queens --n 4 --algorithm hill-climbing --json").json();
    EXPECT_EQ(queens["solved"], true);
    EXPECT_THAT(queens["rows"], testing::AnyOf(Json{1, 3, 0, 2}, Json{2, 0, 3, 1}));
    const Json wumpus = runPentad("referee wumpus --worlds 50 --risk 0 --json").json();
    EXPECT_EQ(wumpus["wins"].get<int>() + wumpus["gave_up"].get<int>(), 50);
    EXPECT_EQ(wumpus["deaths"], 0);
    EXPECT_GT(wumpus["mean_score"], 0);
    const Json puzzle =
        runPentad("referee puzzle --start 283164705 --goal 123804765 --json").json();
    EXPECT_EQ(puzzle["length"], 5);
    EXPECT_EQ(puzzle["moves"], "UULDR");
}

TEST(Referee, TakesUnsolvableForAnAnswerAndALimitForAFailure) {
    const auto expectEnd = [](const std::string& arguments, int status, const std::string& text) {
        const Finished run = runPentad("referee " + arguments);
        EXPECT_EQ(run.status, status) << arguments;
        EXPECT_THAT(run.output + run.errors, HasSubstr(text));
    };
    expectEnd("queens --n 3 --json", 0, R"("solved":false,"rows":[])");
    expectEnd("puzzle --start 283164705 --json", 0, R"("solvable":false)");
    expectEnd("queens --n 100 --algorithm steepest --sideways 0 --restarts 1", 1,
              "the limit of 1 restarts");
    expectEnd("queens --n 100000 --algorithm steepest --time-ms 50", 1, "the limit of 50 ms");
    expectEnd("puzzle --start 867254301 --algorithm breadth-first --memory-mb 1", 1,
              "memory limit of 1 MB");
    expectEnd("queens --algorithm magic", 2, "is not an algorithm");
    expectEnd("wumpus --risk nan", 2, "is not a chance");
}

TEST(Referee, TheExampleSolversAreRight) {
    const auto rowOf = [](const std::string& task, const std::string& flags) {
        return runPentad(fmt::format("referee {} --json --compare --solver '{}' {}", task,
                                     programCommand("example-" + task), flags))
            .json()["results"]
            .back();
    };
    EXPECT_EQ(rowOf("queens", "--n 3,8 --runs 2")["right"], 2);
    EXPECT_EQ(rowOf("puzzle", "--random 3 --goal 123450 --width 3")["optimal"], 3);
    const Json wumpus = rowOf("wumpus", "--worlds 200");
    EXPECT_EQ(wumpus["worlds"], 200);
    EXPECT_GT(wumpus["wins"], 0);
}

TEST(Referee, NamesWhatAnOutsideSolverGetsWrong) {
    const Scratch scratch;
    const auto judge = [&](const std::string& task, const std::string& script) {
        return runPentad(fmt::format("referee {} --solver 'sh {}'", task,
                                     scratch.write("solver", script)))
            .output;
    };
    const std::string puzzle = "puzzle --start 123456708";
    for (const auto& [task, script, cause] : std::vector<std::array<std::string, 3>>{
             {"queens --n 4", R"(printf '# hi\r\n\r\nstats 7 2\r\nRows 1, 3, 0, 2')",
              "7 steps, 2 restarts"},
             {"queens --n 4", "echo ROWS 1 3 0 1",
              "wrong: the queens of columns 0 and 3 share a row"},
             {"queens --n 4", "echo ROWS 1 3 2 0", "columns 1 and 2 share a diagonal"},
             {"queens --n 4", "echo ROWS 2 4 1 3", "column 1 has row 4"},
             {"queens --n 4", "echo ROWS 1 3 0", "there are 3 queens, not 4"},
             {"queens --n 4", "echo UNSOLVABLE", "wrong: it said UNSOLVABLE"},
             {"queens --n 4", "echo ROWS one", "garbled: expected ROWS"},
             {"queens --n 4", "exit 3", "crashed"},
             {"queens --time-ms 100", "sleep 60", "late: no answer in 100 ms"},
             {"queens --time-ms 100", "yes '#'", "late"},
             {puzzle, "echo MOVES udr", "The shortest solution has 1."},
             {puzzle, "echo MOVES D", "move 1 (D) takes the blank off the board"},
             {puzzle, "echo MOVES L", "not at the goal"},
             {"wumpus", "echo CLIMB; echo FLY", "world 2, garbled"},
             {"wumpus", "yes LEFT", "neither died nor climbed out"}})
        EXPECT_THAT(judge(task, script), HasSubstr(cause)) << script;
}

TEST(Referee, OneSolverThatCannotStartDoesNotStopAClassAndNamesStayTextInCsv) {
    const Finished run = runPentad("referee queens --csv --algorithm genetic --solver '=no,such'");
    EXPECT_THAT(run.output,
                AllOf(HasSubstr("\ngenetic,8,1,1,100,"), HasSubstr("\n\"'=no,such\",8,1,0,0,"),
                      HasSubstr("cannot start")));
}

TEST(Referee, TracesACaveAndLetsAPersonPlayIt) {
    const Scratch scratch;
    const std::string command =
        pentadCommand("referee wumpus --cave " + scratch.write("cave", "W..\n..P\n.G."));
    EXPECT_THAT(runShell(command + " --trace").output,
                AllOf(HasSubstr("33%"), HasSubstr("senses glitter; grab")));
    EXPECT_THAT(runShell(R"(printf 'f\nfly\nGRAB\nl\nl\nf\nc\n' | )" + command + " --play").output,
                AllOf(HasSubstr("is not an action"), HasSubstr("Out with the gold: 994 points")));
}

}  // namespace pentad::test::referee_test
