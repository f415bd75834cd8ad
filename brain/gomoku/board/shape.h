#pragma once

#include <cstdint>
#include <vector>

#include "brain/gomoku/board/lines.h"
#include "brain/gomoku/board/rule.h"

namespace pentad::gomoku {

// What a stone would make along one line. Each shape is defined by what one more stone can make of
// it. Players also say "dead" for closed and "live" for open.
enum class Shape : std::uint8_t {
    Dead,      // No room for a five.
    Overline,  // Only where it is a foul.
    ClosedOne,
    OpenOne,
    ClosedTwo,
    SplitTwo,  // One or two ways to an open three.
    OpenTwo,   // Three ways.
    WideTwo,   // More.
    ClosedThree,
    SplitThree,  // One way to an open four.
    OpenThree,   // More.
    Four,        // One stone from five, but a single reply stops it.
    DoubleFour,  // Two fours in one line, such as X.XXX.X; only where that is a foul.
    OpenFour,    // No single reply stops it.
    Five,
};
constexpr int kShapeCount = int(Shape::Five) + 1;

constexpr bool isOpenTwo(Shape shape) {
    return shape >= Shape::SplitTwo && shape <= Shape::WideTwo;
}
constexpr bool isOpenThree(Shape shape) {
    return shape == Shape::SplitThree || shape == Shape::OpenThree;
}

// Black's shape in the low four bits, White's in the high four.
struct ShapePair {
    std::uint8_t bits;

    constexpr Shape operator[](Color color) const { return Shape(bits >> 4 * int(color) & 15); }
};

// For every window, the shape that each colour would make by playing at its centre.
class ShapeTable {
public:
    // A copy of this small view keeps everything that a lookup needs in registers.
    struct View {
        const std::uint8_t* entries;
        int reach;  // Freestyle never looks at the fifth cell, so its table is 16 times smaller.

        ShapePair shapes(Window window) const {
            const std::uint32_t bits = window.bits() >> 2 * (Window::kReach - reach);
            const std::uint32_t side = (1U << 2 * reach) - 1;
            return {entries[(bits & side) | (bits >> 2 & side << 2 * reach)]};
        }
    };

    // Derived from the rule on first use, in a few milliseconds.
    static const ShapeTable& of(Rule rule);

    View view() const { return {entries_.data(), reach_}; }
    Shape shape(Window window, Color color) const { return view().shapes(window)[color]; }

private:
    explicit ShapeTable(Rule rule);

    int reach_;
    std::vector<std::uint8_t> entries_;
};

}  // namespace pentad::gomoku
