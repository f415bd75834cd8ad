#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/basics/time_control.h"

namespace pentad::client {

struct Launch {
    std::string command;             // Split at blanks, with no shell; quotes keep a word together.
    std::string directory{};         // Empty for our own.
    bool readsStderr = false;        // As part of its output; otherwise its end is kept apart.
    std::size_t longestLine = 8192;  // The rest of a longer line is dropped.
    std::string file{};              // One more word, as it is. The command may then be empty.

    // Throws InputError.
    std::vector<std::string> words() const;
};

std::vector<std::string> commandWords(const std::string& command);
bool isWindowsProgram(std::string_view file);

// The last few lines of somebody's text as one short line of ASCII: `a | b | c`.
std::string lastLines(std::string_view text);

// A program that is spoken to in lines. No call waits past its deadline, and memory stays bounded
// whatever the program prints. It belongs to the thread that made it.
class ChildProcess {
public:
    // Throws InputError if the program cannot be started, and std::system_error if no program can.
    explicit ChildProcess(const Launch& launch);

    // Kills the program and all that it has started.
    ~ChildProcess();

    // False if the program does not take the text.
    bool write(std::string_view text, TimePoint deadline);
    void closeInput();

    // A line may end in LF, CR LF or CR. Nothing at the deadline, or once the output has ended.
    std::optional<std::string> readLine(TimePoint deadline);
    bool outputHasEnded() const;
    bool isInMidLine() const;
    std::string takeUnfinishedLine();

    // Nothing if the program still runs at the deadline.
    std::optional<int> waitForExit(TimePoint deadline);

    // Once it has: `exited with status 3`, or `was killed by signal 11 (SIGSEGV, ...)`.
    std::string howItEnded() const;

    // The end of what it has written to stderr since the last takeErrors.
    std::string takeErrors();

    // To end a sentence about a crash: `; its stderr ends: ...`, or nothing.
    std::string lastErrors();

    std::int64_t peakMemory() const;
    void setSuspended(bool suspended);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pentad::client
