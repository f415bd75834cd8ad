#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "brain/gomoku/board/square.h"

namespace pentad::gomoku {

constexpr int kMaxPly = 128;

// The line of play that a search expects.
class Variation {
public:
    void clear() { length_ = 0; }

    void assign(Square first, const Variation& rest) {
        moves_[0] = first;
        length_ = std::min(rest.length_ + 1, kMaxPly);
        std::copy_n(rest.moves_.begin(), length_ - 1, moves_.begin() + 1);
    }

    std::span<const Square> moves() const { return {moves_.data(), std::size_t(length_)}; }

private:
    std::array<Square, kMaxPly> moves_;
    int length_ = 0;
};

}  // namespace pentad::gomoku
