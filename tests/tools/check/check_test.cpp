#include <gmock/gmock.h>

#include <ctime>

#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tools/check/conformance.h"

namespace pentad::test::check_test {

using conformance::Check;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

#ifdef PENTAD_SANITIZED
constexpr bool kIsSanitized = true;
#else
constexpr bool kIsSanitized = false;
#endif

// Whether a thread that wants a whole core gets less.
bool isMachineBusy() {
    const std::clock_t used = std::clock();
    const TimePoint start = SteadyClock::now();
    while (timeSince(start) < Milliseconds(300)) {
    }
    return double(std::clock() - used) / CLOCKS_PER_SEC <
           0.00095 * double(timeSince(start).count());
}

// A failure is the machine's only if it goes away, or if it is a small delay on a busy machine.
std::optional<std::string> ownFailure(const Check& check, const std::string& command) {
    std::optional<std::string> failure;
    for (int attempt = 0; attempt < 4; ++attempt) {
        failure = failureOf(check, command, {});
        if (!failure)
            break;
        if (kIsSanitized || isMachineBusy())
            return failureOf(check, command, Milliseconds(3000));
    }
    return failure;
}

const Check& checkNamed(std::string_view name) {
    return *std::ranges::find(conformance::conformanceChecks(), name, &Check::name);
}

TEST(Check, PentadPassesAllUnlessTheMachineIsToBlame) {
    for (const Check& check : conformance::conformanceChecks()) {
        if (kIsSanitized && check.name.starts_with("memory"))
            continue;  // The sanitizer's own memory would count.
        EXPECT_EQ(ownFailure(check, brainCommand()), std::nullopt) << check.name;
    }
}

TEST(Check, TheMachineIsNotBlamedForABrainsOwnClockMemoryOrExit) {
    EXPECT_NE(ownFailure(checkNamed("clock: timeout_turn"), mockCommand("slow 4000")),
              std::nullopt);
    EXPECT_NE(ownFailure(checkNamed("memory: max_memory"), mockCommand("greedy")), std::nullopt);
    EXPECT_NE(ownFailure(checkNamed("exit: END"), mockCommand("ignores-end")), std::nullopt);
}

std::vector<std::string> failedChecks(const std::string& command) {
    const Finished run = runPentad("check --json '" + command + "'");
    const Json report = run.json();
    std::vector<std::string> failed;
    for (const Json& check : report["checks"])
        if (check["passed"] == false)
            failed.push_back(check["name"]);
    EXPECT_EQ(run.status, failed.empty() ? 0 : 1);
    return failed;
}

TEST(Check, NamesWhatABrainGetsWrong) {
    EXPECT_THAT(failedChecks(mockCommand("greedy")),
                AllOf(Contains("memory: max_memory"), Contains("rule: renju"),
                      Contains("an unknown command"), testing::Not(Contains("TURN"))));
    EXPECT_THAT(failedChecks(mockCommand("banner")), Contains("START"));
}

TEST(Check, ShowsTheSignalAndTheLastLinesOfACrash) {
    const auto failure =
        failureOf(checkNamed("TURN"), mockCommand("segfaults"), Milliseconds(5000));
    EXPECT_THAT(failure.value_or(""),
                AllOf(HasSubstr("killed by signal 11 (SIGSEGV"), HasSubstr("| last words")));
}

}  // namespace pentad::test::check_test
