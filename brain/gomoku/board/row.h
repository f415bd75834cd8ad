#pragma once

namespace pentad::gomoku {

// The unbroken row of one side's stones through a stone, by the offsets of its ends from that.
struct Row {
    int first = 0;
    int last = 0;
    bool enclosed = false;  // Enemies touch both its ends.

    constexpr int length() const { return last - first + 1; }
};

// The two tests take an offset along the line.
constexpr Row rowThrough(auto isOwn, auto isEnemy) {
    Row row;
    while (isOwn(row.first - 1))
        --row.first;
    while (isOwn(row.last + 1))
        ++row.last;
    row.enclosed = isEnemy(row.first - 1) && isEnemy(row.last + 1);
    return row;
}

}  // namespace pentad::gomoku
