#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "brain/gomoku/board/pattern.h"

namespace pentad::gomoku {

// How many cells offer one colour each of the strong threats. The counters share one word, so an
// update is a single addition and undoing it is free.
class ThreatTally {
public:
    static constexpr Threat kWeakest = Threat::DoubleThree;

    void replace(Threat before, Threat after) { bits_ += kUnits[int(after)] - kUnits[int(before)]; }

    int count(Threat threat) const { return int(bits_ >> shift(threat) & ((1 << kBits) - 1)); }
    bool hasAtLeast(Threat threat) const { return bits_ >> shift(threat) != 0; }
    bool operator==(const ThreatTally&) const = default;

private:
    static constexpr int kBits = 9;
    static_assert(kLargestArea < 1 << kBits && (kThreatCount - int(kWeakest)) * kBits <= 64);

    static int shift(Threat threat) {
        assert(threat >= kWeakest);
        return (int(threat) - int(kWeakest)) * kBits;
    }

    static constexpr std::array<std::uint64_t, kThreatCount> kUnits = [] {
        std::array<std::uint64_t, kThreatCount> units{};
        for (int threat = int(kWeakest); threat < kThreatCount; ++threat)
            units[threat] = std::uint64_t{1} << (threat - int(kWeakest)) * kBits;
        return units;
    }();

    std::uint64_t bits_ = 0;
};

}  // namespace pentad::gomoku
