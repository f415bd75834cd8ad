#pragma once

#include <string>

#include "protocol/client/child_process.h"
#include "tools/referee/contest.h"

namespace pentad::referee {

// Anybody's program for one of the tasks. docs/referee.md gives the protocol.
class OutsideSolver {
public:
    // Throws Failure if the program cannot be started. What it has cost is kept in `cost`.
    OutsideSolver(const client::Launch& launch, Milliseconds timeLimit, SearchCost& cost,
                  std::size_t longestAnswer = 0);
    OutsideSolver(const OutsideSolver&) = delete;
    OutsideSolver& operator=(const OutsideSolver&) = delete;
    ~OutsideSolver();

    struct Answer {
        std::string word;  // In lower case.
        std::string rest;

        [[noreturn]] void refuse(std::string_view expected) const;
    };

    // For a line that wants no answer. It is sent with the next that does.
    void tell(const std::string& line) { unsent_ += line + '\n'; }

    // Throws Failure for GIVEUP, and if no answer comes in time.
    Answer ask(const std::string& line);

private:
    std::string nextLine(TimePoint deadline);
    void readCost(const Answer& stats);
    void measureMemory();

    client::ChildProcess process_;
    Milliseconds timeLimit_;
    SearchCost& cost_;
    std::string unsent_;
    TimePoint nextInspection_;
};

}  // namespace pentad::referee
