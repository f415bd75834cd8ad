#pragma once

#include <array>
#include <cstdint>

#include "protocol/basics/cell.h"

namespace pentad::gomoku {

constexpr int kSmallestSide = 5;
constexpr int kLargestSide = 22;
constexpr int kLargestArea = kLargestSide * kLargestSide;

enum class Color : std::uint8_t { Black, White };
// The types of such arrays are spelt out: GCC 12 does not fold the ones that it deduces.
constexpr std::array<Color, 2> kColors{Color::Black, Color::White};

constexpr Color opponent(Color color) {
    return Color(int(color) ^ 1);
}

template <typename Value>
struct PerColor {
    std::array<Value, 2> values;

    constexpr Value& operator[](Color color) { return values[int(color)]; }
    constexpr const Value& operator[](Color color) const { return values[int(color)]; }
    bool operator==(const PerColor&) const = default;
};

// What a cell holds. A dead stone is a wall: it belongs to nobody and does not close a caro five.
enum class Content : std::uint8_t { Empty, Black, White, Wall };

constexpr Content stoneOf(Color color) {
    return Content(int(color) + 1);
}

enum class Direction : std::uint8_t { Row, Column, Diagonal, Antidiagonal };
constexpr std::array<Direction, 4> kDirections{Direction::Row, Direction::Column,
                                               Direction::Diagonal, Direction::Antidiagonal};

// A cell of the padded board. Line scans run into wall cells, so they need no bounds check.
class Square {
public:
    static constexpr int kMargin = 5;
    static constexpr int kStride = kLargestSide + 2 * kMargin;
    static constexpr int kCount = kStride * kStride;

    constexpr Square() = default;  // A wall in the corner, which stands for "no move".
    constexpr explicit Square(int index) : index_(std::uint16_t(index)) {}
    constexpr explicit Square(Cell cell)
        : Square((cell.y + kMargin) * kStride + cell.x + kMargin) {}

    constexpr int index() const { return index_; }
    constexpr int column() const { return index_ % kStride; }
    constexpr int row() const { return index_ / kStride; }
    constexpr Cell cell() const { return {column() - kMargin, row() - kMargin}; }
    constexpr bool isNone() const { return index_ == 0; }

    constexpr Square step(Direction direction, int distance) const {
        constexpr std::array<int, 4> kSteps{1, kStride, kStride + 1, 1 - kStride};
        return Square(index_ + distance * kSteps[int(direction)]);
    }

    constexpr bool operator==(const Square&) const = default;

private:
    std::uint16_t index_ = 0;
};

}  // namespace pentad::gomoku
