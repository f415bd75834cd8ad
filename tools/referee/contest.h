#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "brain/core/statistics.h"
#include "protocol/basics/time_control.h"
#include "protocol/client/child_process.h"
#include "tools/common/json.h"

// What the three tasks have in common: who takes part, and how an attempt is judged.
namespace pentad::referee {

struct ContestOptions {
    std::vector<std::string> algorithms;
    std::vector<std::string> solvers;  // Command lines.
    std::vector<std::string> solverFolders;
    std::string launcher;  // For the programs in those.
    bool compare = false;
    std::uint64_t seed = 1;
    Milliseconds time{60'000};  // For each answer.
    bool csv = false;
    bool json = false;
};

struct Entrant {
    std::string name;  // An algorithm's, or an outside solver's command line or entry name.
    bool isOutside;
    client::Launch launch{};
};

// Throws InputError if it is not `known`.
Entrant algorithmNamed(const std::string& name, std::span<const std::string_view> known);

// The chosen ones. If no algorithm is, --compare takes all of `compared`, and a run without an
// outside solver takes `usual`. Throws InputError for an algorithm that is not `known`.
std::vector<Entrant> entrantsOf(const ContestOptions& options,
                                std::span<const std::string_view> known,
                                std::span<const std::string_view> compared, std::string_view usual);

enum class Verdict { Solved, Unsolvable, GaveUp, Wrong, Late, Garbled, Crashed };

// An attempt has ended without a right answer. The message names the cause.
class Failure : public std::runtime_error {
public:
    Failure(Verdict verdict, const std::string& cause)
        : std::runtime_error(cause), verdict_(verdict) {}

    Verdict verdict() const { return verdict_; }

private:
    Verdict verdict_;
};

struct Attempt {
    Verdict verdict = Verdict::Solved;
    std::string cause{};
    double milliseconds = 0;
    SearchCost cost{};

    bool isRight() const { return verdict <= Verdict::Unsolvable; }

    // `solver`, `verdict`, `cause`, `time_ms`, `memory_kb`, `restarts`, and the steps by this name.
    Json toJson(const Entrant& entrant, const std::string& stepsName) const;

    // `Solved by min-conflicts: 0.2 ms, 1 KB, 14 steps, 0 restarts.`, with the cause of a failure.
    std::string toText(const Entrant& entrant, const std::string& stepsName) const;
};

// Runs and times `solve`, then runs `judge`. Either may throw Failure.
Attempt runAttempt(const std::function<void(SearchCost&)>& solve,
                   const std::function<Verdict()>& judge);

// Many attempts of one entrant.
class Record {
public:
    // A failure's cause starts with `label`, or else with the number of the run.
    void add(const Attempt& attempt, const std::string& label = "");

    // Adds `runs`, `right`, `score` (percent), mean costs and the first failure's cause to a row.
    Json summedUp(Json row, const std::string& stepsName) const;

private:
    std::int64_t right_ = 0;
    RunningMean milliseconds_;
    RunningMean steps_;
    RunningMean restarts_;
    std::int64_t bytes_ = 0;
    std::string firstCause_;
};

// As a table, CSV, or JSON under the key `results`. Totals have the same columns; they follow the
// other rows, or stand under the key `totals`.
void printRows(Json rows, const ContestOptions& options, const Json& totals = Json::array());

}  // namespace pentad::referee
