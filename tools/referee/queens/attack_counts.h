#pragma once

#include <algorithm>
#include <vector>

#include "brain/core/statistics.h"

namespace pentad::queens {

// How many queens stand on each row and diagonal.
template <typename Count>
class AttackCounts {
public:
    explicit AttackCounts(int n) : n_(n), rows_(n), rising_(2 * n), falling_(2 * n) {}

    void clear() {
        for (auto* counts : {&rows_, &rising_, &falling_})
            std::ranges::fill(*counts, 0);
    }

    void add(int column, int row, int queens = 1) {
        rows_[row] += queens;
        rising_[row + n_ - column] += queens;
        falling_[row + column] += queens;
    }
    void remove(int column, int row) { add(column, row, -1); }

    // A queen on the square herself counts three times.
    int at(int column, int row) const { return rows_[row] + onDiagonals(column, row); }
    int onDiagonals(int column, int row) const {
        return rising_[row + n_ - column] + falling_[row + column];
    }

    std::int64_t bytes() const { return bytesOf(rows_, rising_, falling_); }

private:
    int n_;
    std::vector<Count> rows_;
    std::vector<Count> rising_;
    std::vector<Count> falling_;
};

}  // namespace pentad::queens
