#pragma once

namespace pentad {

// Remaining search depth in sixteenths of a ply: small adjustments add up, and integers give the
// same node count with every compiler.
enum class Depth : int { Zero = 0, Ply = 16 };

constexpr Depth operator+(Depth left, Depth right) {
    return Depth(int(left) + int(right));
}
constexpr Depth operator-(Depth left, Depth right) {
    return Depth(int(left) - int(right));
}
constexpr Depth operator*(int factor, Depth depth) {
    return Depth(factor * int(depth));
}
constexpr Depth& operator+=(Depth& left, Depth right) {
    return left = left + right;
}
constexpr Depth& operator-=(Depth& left, Depth right) {
    return left = left - right;
}

consteval Depth plies(double count) {
    return Depth(int(count * int(Depth::Ply)));
}

constexpr int wholePlies(Depth depth) {
    return int(depth) / int(Depth::Ply);
}

}  // namespace pentad
