#pragma once

#include <cstdint>
#include <optional>

#include "protocol/basics/search_terms.h"
#include "protocol/gomocup/command.h"

namespace pentad::gomocup {

// What the manager has said through INFO. An absent limit does not bind.
struct Settings {
    std::optional<Milliseconds> timeoutTurn;
    std::optional<Milliseconds> timeoutMatch;
    std::optional<Milliseconds> timeLeft;
    bool timeLeftIsFresh = false;  // The manager has sent it since the last move.
    Milliseconds timeIncrement{0};
    std::optional<std::int64_t> maxMemory;  // Bytes.
    std::optional<std::int64_t> hashSize;   // Bytes.
    std::optional<int> maxDepth;
    std::optional<std::int64_t> maxNodes;
    int threads = 1;
    int ruleBits = 0;

    // INFO is never answered, so a wild value is clamped and one that is no number is ignored.
    // Returns whether the key is one of the above.
    bool apply(const Info& info);

    // If the manager has set no limit of any kind, a move takes a few seconds.
    TimeControl timeControl() const;

    // For managers that do not send time_left before each move.
    void resetGameClock();
    void chargeMove(Milliseconds time);
};

}  // namespace pentad::gomocup
