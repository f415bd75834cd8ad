#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

#include "protocol/gomocup/command.h"
#include "protocol/gomocup/settings.h"

namespace pentad::gomocup {

// The commands that have been read and wait their turn. A running search does not take them out;
// it only looks at them, so a command has the same effect whether it came early or late.
class Inbox {
public:
    // Waits while the inbox is full, which bounds its memory.
    void push(Command command);
    void close();

    // Waits for a command; nothing once the inbox is closed and empty.
    std::optional<Command> pop();

    // The time for the running search, after what is waiting: END and YXSTOP end it, and the time
    // INFOs count up to the next request for a move, to which the later ones belong.
    TimeControl timeForSearch(Settings settings) const;

    bool hasEnd() const;
    bool isIdle() const;  // Open, with nothing waiting.

private:
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Command> waiting_;
    bool isClosed_ = false;
};

}  // namespace pentad::gomocup
