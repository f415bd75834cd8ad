#pragma once

#include <chrono>
#include <optional>

namespace pentad {

using Milliseconds = std::chrono::milliseconds;
using SteadyClock = std::chrono::steady_clock;
using TimePoint = SteadyClock::time_point;

inline Milliseconds timeSince(TimePoint start) {
    return std::chrono::duration_cast<Milliseconds>(SteadyClock::now() - start);
}

// The time a player has for the move at hand. An absent limit does not bind.
struct TimeControl {
    std::optional<Milliseconds> turn = std::nullopt;  // Zero means "move now".
    std::optional<Milliseconds> left = std::nullopt;  // For the rest of the game.
    Milliseconds increment{0};

    static constexpr TimeControl moveNow() { return {.turn = Milliseconds(0)}; }
    bool operator==(const TimeControl&) const = default;
};

}  // namespace pentad
