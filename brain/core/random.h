#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace pentad {

// SplitMix64. Unlike the standard distributions, it gives the same numbers on every platform, so a
// seed means the same thing to everyone.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    // One of many unrelated sequences that belong to the same seed.
    constexpr Random(std::uint64_t seed, std::uint64_t stream)
        : state_(Random(Random(seed).next() + stream).next()) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    constexpr int below(int limit) { return int(((next() >> 32) * std::uint64_t(limit)) >> 32); }
    constexpr double fraction() { return double(next() >> 11) * 0x1p-53; }  // Below 1.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    template <typename Item>
    constexpr void shuffle(std::span<Item> items) {
        for (int i = int(items.size()) - 1; i > 0; --i)
            std::swap(items[i], items[below(i + 1)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace pentad
