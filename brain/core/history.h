#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace pentad {

// The history heuristic: a move that refuted one line is likely to refute its neighbours.
template <int kMoves>
class History {
public:
    static constexpr int kLimit = 8192;

    int merit(int side, int move) const { return merits_[side][move]; }

    // Old merit fades in step with the new, which keeps every entry within the limit.
    void reward(int side, int move, int amount) {
        amount = std::clamp(amount, -kLimit, kLimit);
        std::int16_t& merit = merits_[side][move];
        merit = std::int16_t(merit + amount - merit * std::abs(amount) / kLimit);
    }

private:
    std::array<std::array<std::int16_t, kMoves>, 2> merits_{};
};

}  // namespace pentad
