#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "brain/gomoku/board/shape.h"

namespace pentad::gomoku {

// The shapes that a stone would make along the four lines through its cell.
class Cross {
public:
    constexpr Cross() = default;
    constexpr explicit Cross(int bits) : bits_(std::uint16_t(bits)) {}

    constexpr int bits() const { return bits_; }
    constexpr Shape operator[](Direction direction) const {
        return Shape(bits_ >> shift(direction) & 15);
    }
    constexpr Cross with(Direction direction, Shape shape) const {
        return Cross((bits_ & ~(15 << shift(direction))) | int(shape) << shift(direction));
    }

    // How many of the four shapes lie between the two given ones, both included.
    constexpr int count(Shape weakest, Shape strongest) const {
        int found = 0;
        for (const Direction direction : kDirections)
            found += int((*this)[direction] >= weakest && (*this)[direction] <= strongest);
        return found;
    }
    constexpr int count(Shape shape) const { return count(shape, shape); }
    constexpr int openThrees() const { return count(Shape::SplitThree, Shape::OpenThree); }
    constexpr int fours() const {
        return count(Shape::Four, Shape::OpenFour) + count(Shape::DoubleFour);
    }

    constexpr bool operator==(const Cross&) const = default;

private:
    static constexpr int shift(Direction direction) { return 4 * int(direction); }

    std::uint16_t bits_ = 0;
};

// What a cross amounts to, weakest first. "Supported" means that another line holds an open two or
// a closed three, from which the attack can go on.
enum class Threat : std::uint8_t {
    None,
    Two,
    ClosedThree,
    DoubleTwo,
    SupportedClosedThree,
    Three,
    SupportedThree,
    DoubleThree,  // For Black in renju this is probably a foul.
    Suspect,      // Black in renju: an overline, two fours, or a four with two threes.
    Four,
    SupportedFour,
    FourThree,
    OpenFour,  // Or a double four.
    Five,
};
constexpr int kThreatCount = int(Threat::Five) + 1;

// For Black in renju. Any other threat is certainly legal.
constexpr bool looksLikeFoul(Threat threat) {
    return threat == Threat::DoubleThree || threat == Threat::Suspect;
}

// A cross without regard to direction: a dense code for the weight tables, and its threat.
class Pattern {
public:
    static constexpr int kCodeCount = 3060;  // Four shapes out of fifteen, repeats allowed.
    static constexpr int kThreatShift = 12;

    constexpr Pattern() = default;  // Dead in all directions, as every taken cell is.
    constexpr Pattern(int code, Threat threat)
        : bits_(std::uint16_t(int(threat) << kThreatShift | code)) {}

    constexpr int code() const { return bits_ & ((1 << kThreatShift) - 1); }
    constexpr Threat threat() const { return Threat(bits_ >> kThreatShift); }
    constexpr bool operator==(const Pattern&) const = default;

private:
    std::uint16_t bits_ = 0;
};

class PatternTable {
public:
    static const PatternTable& of(Rule rule, Color color);

    Pattern operator[](Cross cross) const { return patterns_[cross.bits()]; }

    // One cross for each code, in the order of the codes.
    std::span<const Cross> examples() const { return examples_; }

private:
    explicit PatternTable(bool withFouls);

    std::array<Pattern, 1 << 16> patterns_;
    std::vector<Cross> examples_;
};

}  // namespace pentad::gomoku
