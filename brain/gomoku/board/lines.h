#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "brain/gomoku/board/square.h"

namespace pentad::gomoku {

// Eleven cells of one line, two bits each: a centre and five on either side, which is all that any
// rule needs to judge a row through the centre.
class Window {
public:
    static constexpr int kReach = 5;
    static constexpr std::uint32_t kMask = (1U << 2 * (2 * kReach + 1)) - 1;

    // The offsets from the centre of some of a window's cells, in rising order.
    class Offsets {
    public:
        explicit Offsets(std::uint32_t marks) : marks_(marks) {}

        Offsets begin() const { return *this; }
        static std::default_sentinel_t end() { return {}; }
        int operator*() const { return std::countr_zero(marks_) / 2 - kReach; }
        void operator++() { marks_ &= marks_ - 1; }
        bool operator==(std::default_sentinel_t /*end*/) const { return marks_ == 0; }

    private:
        std::uint32_t marks_;
    };

    constexpr explicit Window(std::uint32_t bits) : bits_(bits) {}

    constexpr std::uint32_t bits() const { return bits_; }
    constexpr Content at(int offset) const { return Content(bits_ >> shift(offset) & 3); }
    constexpr Window with(int offset, Content content) const {
        return Window((bits_ & ~(3U << shift(offset))) | std::uint32_t(content) << shift(offset));
    }

    // The empty cells at most `reach` from the centre, the centre itself left out.
    Offsets empties(int reach = kReach) const {
        constexpr std::uint32_t kLowBits = 0x155155;  // Of every cell but the centre.
        const std::uint32_t inReach = (1U << shift(reach + 1)) - (1U << shift(-reach));
        return Offsets(~(bits_ | bits_ >> 1) & kLowBits & inReach);
    }

private:
    static constexpr int shift(int offset) { return 2 * (offset + kReach); }

    std::uint32_t bits_;
};

// The stones, stored four times over: every row, column and diagonal is one 64-bit word.
class Lines {
public:
    explicit Lines(BoardSize size) {
        words_.fill(~std::uint64_t{0});
        for (int y = 0; y < size.height; ++y)
            for (int x = 0; x < size.width; ++x)
                toggle(Square(Cell{x, y}), Content::Wall);
    }

    // Puts `content` on an empty square, or takes it off again.
    void toggle(Square square, Content content) {
        for (const Direction direction : kDirections)
            words_[lineOf(square, direction)] ^= std::uint64_t(content)
                                                 << 2 * placeOf(square, direction);
    }

    Content at(Square square) const {
        return Content(words_[square.row()] >> 2 * square.column() & 3);
    }

    // The window of the cell `offset` steps from `square`, which must be on the board.
    Window window(Square square, Direction direction, int offset = 0) const {
        const int first = placeOf(square, direction) + offset - Window::kReach;
        return Window(std::uint32_t(words_[lineOf(square, direction)] >> 2 * first) &
                      Window::kMask);
    }

private:
    static constexpr int kSide = Square::kStride;

    static constexpr int lineOf(Square square, Direction direction) {
        switch (direction) {
            case Direction::Row:
                return square.row();
            case Direction::Column:
                return kSide + square.column();
            case Direction::Diagonal:
                return 3 * kSide + square.column() - square.row();
            default:
                return 4 * kSide + square.column() + square.row();
        }
    }

    static constexpr int placeOf(Square square, Direction direction) {
        return direction == Direction::Column ? square.row() : square.column();
    }

    std::array<std::uint64_t, std::size_t{6} * kSide> words_{};
};

}  // namespace pentad::gomoku
