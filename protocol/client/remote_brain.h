#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "protocol/client/child_process.h"
#include "protocol/client/forfeit.h"
#include "protocol/gomocup/command.h"
#include "protocol/gomocup/reply.h"

namespace pentad::client {

// The memory that Gomocup allows a brain.
constexpr std::int64_t kUsualMegabytes = 350;

// Anybody's Gomocup brain, as a manager sees it. Harmless oddities are passed over; the rest throws
// Forfeit, after which the brain is of no further use. Once `stop` is raised, waits throw
// Cancelled.
class RemoteBrain {
public:
    RemoteBrain(const Launch& launch, const std::atomic<bool>& stop);

    // Says END, and gives a brain that has behaved a moment to obey.
    ~RemoteBrain();

    void limitMemory(std::int64_t bytes) { memoryLimit_ = bytes; }

    // When the flag is raised, it is lowered again and the brain is sent YXSTOP, which some know.
    void hurryOn(std::atomic<bool>& flag) { hurry_ = &flag; }

    void startGame(BoardSize size, Milliseconds patience);

    // For a brain that has started. It does not wait for an answer that may never come.
    std::optional<gomocup::Identity> identify(BoardSize size, Milliseconds patience);

    struct Answer {
        std::vector<Cell> cells;  // Empty for SWAP.
        Milliseconds time;
    };

    // The last of the commands asks for a move, or for a Swap2 decision.
    Answer ask(const std::vector<gomocup::Command>& commands, Milliseconds limit);

    // All that the brain has printed since the last call, up to a fixed amount.
    std::string takeTranscript() { return std::exchange(transcript_, ""); }

private:
    void send(const std::vector<gomocup::Command>& commands, TimePoint deadline);
    std::optional<gomocup::Reply> receive(TimePoint deadline);
    void passOverOldOutput();
    void record(const std::string& line);
    void checkMemory();
    [[noreturn]] void forfeit(Fault fault, const std::string& detail);

    ChildProcess process_;
    const std::atomic<bool>& stop_;
    std::atomic<bool>* hurry_ = nullptr;
    bool awaitsMove_ = false;
    std::int64_t memoryLimit_ = 0;
    TimePoint nextInspection_;
    std::string transcript_;
    bool hasMisbehaved_ = false;
};

}  // namespace pentad::client
