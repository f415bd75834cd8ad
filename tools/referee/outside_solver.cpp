#include "tools/referee/outside_solver.h"

#include <fmt/core.h>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/client/entries.h"

namespace pentad::referee {
namespace {

constexpr Milliseconds kInspectionInterval{50};
constexpr Milliseconds kMoment{100};
constexpr Milliseconds kTimeToEnd{1000};

client::Launch withRoomFor(client::Launch launch, std::size_t longestAnswer) {
    launch.longestLine += longestAnswer;
    return launch;
}

}  // namespace

void OutsideSolver::Answer::refuse(std::string_view expected) const {
    throw Failure(Verdict::Garbled, fmt::format("expected {}, but got {}", expected,
                                                excerpt(trimmed(word + " " + rest))));
}

OutsideSolver::OutsideSolver(const client::Launch& launch, Milliseconds timeLimit, SearchCost& cost,
                             std::size_t longestAnswer) try
    : process_(withRoomFor(launch, longestAnswer)), timeLimit_(timeLimit), cost_(cost) {
} catch (const InputError& error) {
    // The rest of a class is still graded.
    throw Failure(Verdict::Crashed, error.what() + client::launcherAdvice(launch));
}

OutsideSolver::~OutsideSolver() {
    measureMemory();
    if (!unsent_.empty() && process_.write(unsent_, SteadyClock::now() + kMoment)) {
        process_.closeInput();
        process_.waitForExit(SteadyClock::now() + kMoment);
    }
}

void OutsideSolver::measureMemory() {
    cost_.bytes = std::max(cost_.bytes, process_.peakMemory());
    nextInspection_ = SteadyClock::now() + kInspectionInterval;
}

std::string OutsideSolver::nextLine(TimePoint deadline) {
    while (SteadyClock::now() < deadline) {
        if (SteadyClock::now() >= nextInspection_)
            measureMemory();
        if (auto line = process_.readLine(std::min(deadline, nextInspection_)))
            return *line;
        if (!process_.outputHasEnded())
            continue;
        if (process_.isInMidLine())  // A last line needs no line end.
            return process_.takeUnfinishedLine();
        const bool hasEnded = process_.waitForExit(SteadyClock::now() + kTimeToEnd).has_value();
        throw Failure(Verdict::Crashed,
                      fmt::format("it {} without an answer{}",
                                  hasEnded ? process_.howItEnded() : "closed its output",
                                  process_.lastErrors()));
    }
    throw Failure(Verdict::Late,
                  fmt::format("no answer in {} ms{}", timeLimit_.count(),
                              process_.isInMidLine() ? "; its last line has no end" : ""));
}

void OutsideSolver::readCost(const Answer& stats) {
    const auto fields = split(stats.rest, " \t,");
    const std::int64_t steps = fields.empty() ? -1 : parseInteger(fields[0]).value_or(-1);
    const std::int64_t restarts = fields.size() < 2 ? 0 : parseInteger(fields[1]).value_or(-1);
    if (steps < 0 || restarts < 0 || fields.size() > 2)
        stats.refuse("STATS with the steps and perhaps the restarts");
    cost_.steps = steps;
    cost_.restarts = restarts;
}

OutsideSolver::Answer OutsideSolver::ask(const std::string& line) {
    const TimePoint deadline = SteadyClock::now() + timeLimit_;
    process_.write(std::exchange(unsent_, "") + line + '\n',
                   deadline);  // Its output tells the rest.
    while (true) {
        const std::string text = nextLine(deadline);
        const auto [word, rest] = firstWord(text);
        Answer answer{word, std::string(rest)};
        if (word == "giveup")
            throw Failure(Verdict::GaveUp, "it said GIVEUP");
        if (word == "stats")
            readCost(answer);
        else if (!word.empty() && !word.starts_with('#'))
            return answer;
    }
}

}  // namespace pentad::referee
