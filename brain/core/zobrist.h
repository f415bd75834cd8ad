#pragma once

#include <array>
#include <cstdint>

#include "brain/core/random.h"

namespace pentad {

// Identifies a position: the exclusive or of one random key for each of its features.
enum class Key : std::uint64_t {};

constexpr Key operator^(Key left, Key right) {
    return Key(std::uint64_t(left) ^ std::uint64_t(right));
}
constexpr Key& operator^=(Key& left, Key right) {
    return left = left ^ right;
}

template <int kCells, int kKinds>
class Zobrist {
public:
    constexpr Zobrist() {
        Random random(0);
        for (Key& key : pieces_)
            key = Key(random.next());
        turn_ = Key(random.next());
    }

    constexpr Key piece(int cell, int kind) const { return pieces_[cell * kKinds + kind]; }
    constexpr Key turn() const { return turn_; }

    // Keeps apart the positions of games with different rules or boards.
    static constexpr Key variant(std::uint64_t number) { return Key(Random(1, number).next()); }

private:
    std::array<Key, std::size_t{kCells} * kKinds> pieces_{};
    Key turn_{};
};

}  // namespace pentad
