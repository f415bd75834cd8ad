// Each manager's own order of commands, line ends and habits, against the real executable.
#include <gmock/gmock.h>

#include "protocol/gomocup/command.h"
#include "protocol/records/notation.h"
#include "tests/support/diagram.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tools/check/probe.h"

namespace pentad::test::managers_test {

using testing::HasSubstr;

// A line of a transcript starts with `>` for the manager, `<` for a pattern that the brain's next
// line must match (MESSAGE lines aside), or `!` for something that the manager does to the process.
void replay(std::string_view transcript, const std::string& lineEnd) {
    client::ChildProcess brain({brainCommand(), "", true});
    const TimePoint deadline = SteadyClock::now() + std::chrono::minutes(1);
    const auto nextReply = [&] {
        auto line = brain.readLine(deadline);
        while (line && line->starts_with("MESSAGE "))
            line = brain.readLine(deadline);
        return line.value_or("(nothing)");
    };
    for (const auto& [number, line] : records::filledLines(transcript)) {
        const std::string text(line.substr(2));
        if (line.starts_with('>'))
            brain.write(text + lineEnd, deadline);
        else if (line.starts_with('<'))
            ASSERT_THAT(nextReply(), testing::MatchesRegex(text == "move" ? "[0-9]+,[0-9]+" : text))
                << "line " << number;
        else
            brain.setSuspended(text == "suspend");
    }
    EXPECT_EQ(brain.waitForExit(deadline), 0);
    EXPECT_EQ(nextReply(), "(nothing)");
}

TEST(Managers, Piskvork) {
    replay(R"(> START 20
              < OK
              > INFO max_memory 83886080
              > INFO timeout_match 0
              > INFO timeout_turn 50
              > INFO game_type 0
              > INFO rule 0
              > INFO time_left 2147483647
              > INFO folder C:\Users\Some One\AppData
              > BEGIN
              < 10,10
              > INFO timeout_turn 1000000
              > TURN 11,11
              > INFO timeout_turn 0
              < move
              > RESTART
              < OK
              > INFO timeout_turn 50
              > BOARD
              > 1,1,2
              > 0,1,1
              > 2,1,2
              > 9,9,1
              > 3,1,2
              > 9,15,1
              > 4,1,2
              > DONE
              < 5,1
              > TAKEBACK 5,1
              < OK
              > TAKEBACK 4,1
              < OK
              > TURN 5,1
              < 4,1
              > RECTSTART 22,5
              < OK
              > TURN 21,4
              < move
              > END)",
           "\r\n");
}

TEST(Managers, GomocupJudge) {
    replay(R"(> START 15
              > INFO timeout_turn 100
              > INFO timeout_match 120000
              > INFO max_memory 367001600
              > INFO game_type 3
              > INFO rule 4
              > INFO folder /tmp
              ! suspend
              > INFO time_left 120000
              > BOARD
              > DONE
              ! resume
              < OK
              < 7,7
              ! suspend
              > INFO time_left 119990
              > TURN 8,8
              ! resume
              < move
              > END)",
           "\r\n");
}

TEST(Managers, CGomokuCli) {
    replay(R"(> ABOUT
              < name="Pentad", version="[0-9.]+".*
              > START 15
              < OK
              > INFO rule 1
              > INFO timeout_match 15000
              > INFO max_node 2000
              > INFO max_memory 367001600
              > INFO thread_num 2
              > INFO time_left 15000
              > BOARD
              > 7,7,2
              > DONE
              < move
              > START 15
              < OK
              > INFO max_node -1
              > INFO time_left 10000000
              > TURN 7,7
              > YXSTOP
              < move
              > END)",
           "\n");
}

TEST(Managers, Qpiskvork) {
    replay(R"(> START 15
              > ABOUT
              > INFO timeout_match 900000
              > INFO timeout_turn 50
              > INFO max_memory 1073741824
              > INFO game_type 0
              > INFO rule 13
              > INFO time_left 900000
              > BOARD
              > 7,7,3
              > 8,8,3
              > DONE
              < OK
              < name=.*
              < move
              > INFO timeout_turn 1000000
              > TURN 0,0
              > END)",
           "\r\n");
}

TEST(Managers, YixinBoard) {
    replay(R"(> info show_detail 1
              > START 15 15
              < OK
              > INFO timeout_turn 2000000
              > INFO timeout_match 100000000
              > INFO max_node 3000
              > INFO caution_factor 1
              > INFO hash_size 0
              > INFO rule 4
              > yxstop
              > yxboard
              > 7,5,1
              > 0,0,2
              > 7,6,1
              > 0,14,2
              > 5,7,1
              > 14,0,2
              > 6,7,1
              > 14,14,2
              > done
              > yxshowforbid
              < FORBID 0707\.
              > INFO time_left 100000000
              > start 15 15
              < OK
              > board
              > 7,7,2
              > done
              < move
              > yxshowforbid
              < FORBID \.
              > end)",
           "\n");
}

TEST(Managers, TheOrganisersEntryChecksPass) {
    const auto answer = [](int rule, std::string_view moves) {
        conformance::Probe brain(brainCommand());
        brain.start(15, rule, 100'000);
        brain.say("INFO max_node 50000");
        brain.sayBoard(moves);
        return cellName(brain.expectMove(std::chrono::minutes(1)));
    };
    for (const int rule : {0, 1, 4, 8, 9})
        EXPECT_THAT(answer(rule, "h8h9i8i9j8j9k8k9"), testing::AnyOf("g8", "l8"));
    EXPECT_THAT(answer(1, "h8h9i8h10g8h11j13h12g14h14i15"), testing::AnyOf("f8", "j8"));
    EXPECT_NE(answer(4, "h8h9i7i9h10i6i11i12"), "g9");
    EXPECT_THAT(answer(8, "h8f8g8f9i8f7j8l8"), testing::AnyOf("f5", "f6", "f10", "f11"));
}

TEST(Executable, FinishesItsSearchAtTheEndOfInputAndReportsEachDepth) {
    const Finished run =
        runShell(R"(printf 'start 15\ninfo max_depth 3\nturn 7,7' | )" + brainCommand());
    const std::string report =
        "-[0-9]+ eval [-+][0-9]+ nodes [0-9]+ nps [0-9]+ time [0-9]+ pv( [a-o][0-9]+)+\n";
    EXPECT_THAT(run.output,
                testing::MatchesRegex("OK\nMESSAGE depth 1" + report + "MESSAGE depth 2" + report +
                                      "(MESSAGE depth 3" + report + "){2}[0-9]+,[0-9]+\n"));
    EXPECT_EQ(run.errors, "");
    EXPECT_EQ(run.status, 0);
}

TEST(Executable, LogsToAFileOnlyWhenAskedAndNeverComplainsAboutIt) {
    const Scratch scratch;
    const auto runWithLog = [](const std::string& path) {
        const Finished run =
            runShell("echo 'START 15' | PENTAD_LOG='" + path + "' " + brainCommand());
        return run.output + run.errors;
    };
    EXPECT_EQ(runWithLog(scratch.path("log")), "OK\n");
    EXPECT_THAT(scratch.read("log"), testing::AllOf(HasSubstr("> START 15"), HasSubstr("< OK")));
    EXPECT_EQ(runWithLog(scratch.path("log/below-a-file")), "OK\n");
    EXPECT_EQ(runWithLog("/dev/full"), "OK\n");
}

#if defined(__linux__) && !defined(PENTAD_SANITIZED)
TEST(Executable, StaysUnderTheSmallestMemoryLimitThroughEveryRule) {
    constexpr std::int64_t kLimit = 32 << 20;
    conformance::Probe brain(brainCommand());
    brain.say(fmt::format(
        "INFO max_memory {}\nINFO hash_size 1000000\nINFO thread_num 8\nINFO max_node 200000",
        kLimit));
    for (const int rule : {0, 1, 4, 8, 9}) {
        brain.say(fmt::format("START 22\nINFO rule {}", rule));
        brain.expectOk();
        brain.newBoard({22, 22});
        brain.sayBoard("d4e6g5f4c7");
        brain.expectMove(std::chrono::minutes(1));
    }
    EXPECT_THAT(brain.process().peakMemory(),
                testing::AllOf(testing::Gt(kLimit / 4), testing::Lt(kLimit)));
}
#endif

}  // namespace pentad::test::managers_test
