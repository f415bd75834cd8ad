#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "brain/gomoku/board/lines.h"

// What the network sees of a line: the four cells on either side of an empty one.
namespace pentad::gomoku {

// Four cells, the nearest first. Nothing shows beyond a wall, which leaves 121 different arms.
class Arm {
public:
    static constexpr int kLength = 4;
    static constexpr int kCount = 121;

    constexpr explicit Arm(int number) : number_(number) {}

    static Arm before(Window window) { return Arm(kNumbers.inwards[window.bits() >> 2 & 255]); }
    static Arm after(Window window) { return Arm(kNumbers.outwards[window.bits() >> 12 & 255]); }

    constexpr int number() const { return number_; }
    Content at(int distance) const { return Content(bits() >> 2 * (distance - 1) & 3); }
    Arm withColorsSwapped() const {
        return Arm(kNumbers.outwards[(bits() & 0x55) << 1 | (bits() >> 1 & 0x55)]);
    }
    Arm cutTo(int length) const { return Arm(kNumbers.outwards[bits() % (1 << 2 * length)]); }
    bool hasStones() const { return withColorsSwapped().number_ != number_; }

private:
    struct Numbers {
        std::array<std::uint8_t, 256> outwards;  // By the bits of four cells, the nearest lowest.
        std::array<std::uint8_t, 256> inwards;   // The nearest highest.
        std::array<std::uint8_t, kCount> bits;
    };

    static constexpr Numbers kNumbers = [] {
        Numbers numbers{};
        int count = 0;
        for (int bits = 0; bits < 256; ++bits) {
            int visible = 0;
            int reversed = 0;
            for (int cell = kLength - 1; cell >= 0; --cell) {
                const int content = bits >> 2 * cell & 3;
                visible = content == int(Content::Wall) ? content : visible << 2 | content;
                reversed |= content << 2 * (kLength - 1 - cell);
            }
            if (visible == bits)
                numbers.bits[count] = std::uint8_t(bits);
            numbers.outwards[bits] = visible == bits ? count++ : numbers.outwards[visible];
            numbers.inwards[reversed] = numbers.outwards[bits];
        }
        return numbers;
    }();

    int bits() const { return kNumbers.bits[number_]; }

    int number_;
};

struct LineCode {
    static constexpr int kCount = Arm::kCount * Arm::kCount;
    static constexpr int kUnmirroredCount = Arm::kCount * (Arm::kCount + 1) / 2;

    Arm before;
    Arm after;

    static LineCode of(Window window) { return {Arm::before(window), Arm::after(window)}; }
    static LineCode numbered(int number) {
        return {Arm(number / Arm::kCount), Arm(number % Arm::kCount)};
    }

    int number() const { return before.number() * Arm::kCount + after.number(); }

    // The same for a line and its mirror image.
    int unmirrored() const {
        const int more = std::max(before.number(), after.number());
        return more * (more + 1) / 2 + std::min(before.number(), after.number());
    }

    LineCode withColorsSwapped() const {
        return {before.withColorsSwapped(), after.withColorsSwapped()};
    }
    bool hasStones() const { return before.hasStones() || after.hasStones(); }
};

}  // namespace pentad::gomoku
