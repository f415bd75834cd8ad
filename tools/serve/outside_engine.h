#pragma once

#include <atomic>
#include <stop_token>

#include "protocol/client/contestant.h"
#include "tools/common/situation.h"

namespace pentad::board {

// An engine from the server's command line. It is started when it is first asked for a move, and
// again after any trouble.
class OutsideEngine {
public:
    explicit OutsideEngine(std::string command);

    // Throws an InputError that says what the engine did wrong, or client::Cancelled.
    Cell move(const Situation& situation, const TimeControl& time, const std::stop_token& cancel,
              const std::stop_token& hurry);

private:
    Cell ask(const Situation& situation, const TimeControl& time);

    std::string command_;
    std::atomic<bool> stop_ = false;
    std::atomic<bool> hurry_ = false;
    client::Contestant brain_;
    std::string variant_;  // Of the game that it is in.
};

// The command without its folders: `ssh host pbrain-pentad`.
std::string nameOfEngine(const std::string& command);

// Those names, but the whole commands of any that would look alike.
std::vector<std::string> distinctNames(const std::vector<std::string>& commands);

// The same in every run of the server.
std::string idOfEngine(const std::string& command);

}  // namespace pentad::board
