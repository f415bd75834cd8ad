#pragma once

#include <compare>

namespace pentad {

// A cell as the outside world names it: counted from 0, x the column, origin top left.
struct Cell {
    int x = 0;
    int y = 0;

    constexpr bool operator==(const Cell&) const = default;
    constexpr std::strong_ordering operator<=>(const Cell&) const = default;
};

struct BoardSize {
    int width = 15;
    int height = 15;

    static constexpr BoardSize square(int side) { return {side, side}; }

    constexpr int area() const { return width * height; }
    constexpr Cell centre() const { return {width / 2, height / 2}; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }
    // Higher for a cell that is nearer the middle.
    constexpr int centralityOf(Cell cell) const {
        const int across = 2 * cell.x + 1 - width;
        const int down = 2 * cell.y + 1 - height;
        return -across * across - down * down;
    }
    constexpr bool operator==(const BoardSize&) const = default;
};

}  // namespace pentad
