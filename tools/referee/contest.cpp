#include "tools/referee/contest.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/client/entries.h"
#include "tools/common/rows.h"

namespace pentad::referee {
namespace {

constexpr std::array<std::string_view, 7> kVerdictNames{"solved", "unsolvable", "gave up", "wrong",
                                                        "late",   "garbled",    "crashed"};

std::int64_t kilobytes(std::int64_t bytes) {
    return (bytes + 1023) / 1024;
}

}  // namespace

Entrant algorithmNamed(const std::string& name, std::span<const std::string_view> known) {
    if (std::ranges::count(known, lowerCase(name)) == 0)
        throw InputError("{} is not an algorithm: use {}", excerpt(name), fmt::join(known, ", "));
    return {lowerCase(name), false};
}

std::vector<Entrant> entrantsOf(const ContestOptions& options,
                                std::span<const std::string_view> known,
                                std::span<const std::string_view> compared,
                                std::string_view usual) {
    std::vector<Entrant> entrants;
    for (const std::string& name : options.algorithms)
        entrants.push_back(algorithmNamed(name, known));
    if (entrants.empty() && options.compare)
        for (const std::string_view name : compared)
            entrants.push_back({std::string(name), false});
    for (const std::string& command : options.solvers)
        entrants.push_back({command, true, {command}});
    if (!options.launcher.empty() && options.solverFolders.empty())
        throw InputError("--launcher starts the programs of --solvers DIR, which is not given");
    for (const std::string& folder : options.solverFolders) {
        const auto [programs, warnings] = client::findEntries(folder, "", options.launcher);
        for (const client::Entry& entry : programs)
            entrants.push_back({entry.name, true, entry.launch});
        for (const std::string& warning : warnings)
            fmt::print(stderr, "{}\n", warning);
    }
    if (entrants.empty())
        entrants.push_back({std::string(usual), false});
    return entrants;
}

Json Attempt::toJson(const Entrant& entrant, const std::string& stepsName) const {
    return {{"solver", entrant.name},
            {"verdict", kVerdictNames[int(verdict)]},
            {"cause", cause},
            {"time_ms", milliseconds},
            {"memory_kb", kilobytes(cost.bytes)},
            {stepsName, cost.steps},
            {"restarts", cost.restarts}};
}

std::string Attempt::toText(const Entrant& entrant, const std::string& stepsName) const {
    return fmt::format("{}: {}{}{}.\n{} ms, {} KB, {} {}, {} restarts.\n", oneLine(entrant.name),
                       kVerdictNames[int(verdict)], cause.empty() ? "" : ": ", cause, milliseconds,
                       kilobytes(cost.bytes), cost.steps, stepsName, cost.restarts);
}

Attempt runAttempt(const std::function<void(SearchCost&)>& solve,
                   const std::function<Verdict()>& judge) {
    Attempt attempt;
    const TimePoint start = SteadyClock::now();
    std::optional<double> solvingTime;
    try {
        solve(attempt.cost);
        solvingTime = millisecondsSince(start);
        attempt.verdict = judge();
    } catch (const Failure& failure) {
        attempt.verdict = failure.verdict();
        attempt.cause = failure.what();
    }
    attempt.milliseconds = solvingTime.value_or(millisecondsSince(start));
    return attempt;
}

void Record::add(const Attempt& attempt, const std::string& label) {
    right_ += int(attempt.isRight());
    milliseconds_.add(attempt.milliseconds);
    steps_.add(double(attempt.cost.steps));
    restarts_.add(double(attempt.cost.restarts));
    bytes_ = std::max(bytes_, attempt.cost.bytes);
    if (!attempt.isRight() && firstCause_.empty())
        firstCause_ =
            fmt::format("{}, {}: {}", label.empty() ? fmt::format("run {}", steps_.count()) : label,
                        kVerdictNames[int(attempt.verdict)], attempt.cause);
}

Json Record::summedUp(Json row, const std::string& stepsName) const {
    row.update({{"runs", steps_.count()},
                {"right", right_},
                {"score", rounded(100 * double(right_) / double(steps_.count()), 1)},
                {"mean_ms", rounded(milliseconds_.mean(), 3)},
                {"memory_kb", kilobytes(bytes_)},
                {"mean_" + stepsName, rounded(steps_.mean(), 1)},
                {"mean_restarts", rounded(restarts_.mean(), 1)},
                {"first_failure", firstCause_}});
    return row;
}

void printRows(Json rows, const ContestOptions& options, const Json& totals) {
    if (options.json) {
        Json json{{"results", rows}};
        if (!totals.empty())
            json["totals"] = totals;
        return fmt::print("{}\n", pentad::toText(json));
    }
    rows.insert(rows.end(), totals.begin(), totals.end());
    fmt::print("{}", options.csv ? toCsv(rows) : toTable(rows));
}

}  // namespace pentad::referee
