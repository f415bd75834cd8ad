#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

#include "brain/gomoku/board/square.h"

namespace pentad::gomoku {

// A bitboard: one word for each row of the padded board.
class SquareSet {
public:
    using Row = std::uint32_t;

    // Visits the squares in rising order, two rows at a time.
    class Iterator {
    public:
        explicit Iterator(const SquareSet& set) : set_(&set) { skipEmptyRows(); }

        Square operator*() const {
            return Square(row_ * Square::kStride + std::countr_zero(bits_));
        }
        Iterator& operator++() {
            bits_ &= bits_ - 1;
            skipEmptyRows();
            return *this;
        }
        bool operator==(std::default_sentinel_t /*end*/) const { return bits_ == 0; }

    private:
        void skipEmptyRows() {
            while (bits_ == 0 && row_ + 2 < Square::kMargin + kLargestSide) {
                row_ += 2;
                bits_ = set_->rows_[row_] | std::uint64_t(set_->rows_[row_ + 1]) << Square::kStride;
            }
        }

        const SquareSet* set_;
        int row_ = Square::kMargin - 2;
        std::uint64_t bits_ = 0;
    };

    Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

    bool contains(Square square) const { return (rows_[square.row()] & bitOf(square)) != 0; }
    bool empty() const { return begin() == end(); }
    void insert(Square square) { rows_[square.row()] |= bitOf(square); }
    void erase(Square square) { rows_[square.row()] &= ~bitOf(square); }

    Row row(int index) const { return rows_[index]; }
    Row& row(int index) { return rows_[index]; }

    SquareSet& operator|=(const SquareSet& other) {
        std::ranges::transform(rows_, other.rows_, rows_.begin(), std::bit_or());
        return *this;
    }
    SquareSet& operator&=(const SquareSet& other) {
        std::ranges::transform(rows_, other.rows_, rows_.begin(), std::bit_and());
        return *this;
    }
    bool operator==(const SquareSet&) const = default;

private:
    static Row bitOf(Square square) { return Row{1} << square.column(); }

    std::array<Row, Square::kStride> rows_{};
};

}  // namespace pentad::gomoku
