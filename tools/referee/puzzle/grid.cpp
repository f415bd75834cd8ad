#include "tools/referee/puzzle/grid.h"

#include <algorithm>

namespace pentad::puzzle {
namespace {

// The tiles that are in the row or column of their goals, in the order in which they stand. Those
// that are not in a longest rising sequence have to step out of the line to let others by.
class Queue {
public:
    void add(int tile) {
        int* const slot = std::lower_bound(ends_.data(), ends_.data() + longest_, tile);
        *slot = tile;
        if (slot == ends_.data() + longest_)
            ++longest_;
        else
            ++leavers_;
    }
    int leavers() const { return leavers_; }

private:
    std::array<int, kLargestSide> ends_{};  // The least end of a rising sequence of each length.
    int longest_ = 0;
    int leavers_ = 0;
};

}  // namespace

Grid::Grid(const Instance& instance) : width_(instance.width), cells_(int(instance.start.size())) {
    for (int cell = 0; cell < cells_; ++cell) {
        const int tile =
            int(std::ranges::find(instance.goal, instance.start[cell]) - instance.goal.begin());
        start_.tiles.flip(cell, tile);
        start_.places.flip(tile, cell);
        goal_.flip(cell, cell);
        blank_ = instance.goal[cell] == 0 ? cell : blank_;
        rowOf_[cell] = std::int8_t(cell / width_);
        columnOf_[cell] = std::int8_t(cell % width_);
        neighbours_[cell] = {std::int8_t(cell >= width_ ? cell - width_ : -1),
                             std::int8_t(cell + width_ < cells_ ? cell + width_ : -1),
                             std::int8_t(columnOf_[cell] > 0 ? cell - 1 : -1),
                             std::int8_t(columnOf_[cell] + 1 < width_ ? cell + 1 : -1)};
    }
}

// A move up or down takes a tile past width - 1 others; one to the side changes no order.
bool Grid::canReachGoal() const {
    int inversions = (width_ - 1) * std::abs(rowOf_[start_.places[blank_]] - rowOf_[blank_]);
    for (int tile = 0; tile < cells_; ++tile)
        for (int lower = 0; lower < tile; ++lower)
            inversions += int(tile != blank_ && lower != blank_ &&
                              start_.places[lower] > start_.places[tile]);
    return inversions % 2 == 0;
}

int Grid::misplaced(const State& state) const {
    int count = 0;
    for (int tile = 0; tile < cells_; ++tile)
        count += int(tile != blank_ && state.places[tile] != tile);
    return count;
}

int Grid::manhattan(const State& state) const {
    int steps = 0;
    for (int tile = 0; tile < cells_; ++tile)
        if (const int cell = state.places[tile]; tile != blank_)
            steps +=
                std::abs(rowOf_[cell] - rowOf_[tile]) + std::abs(columnOf_[cell] - columnOf_[tile]);
    return steps;
}

int Grid::withConflicts(const State& state) const {
    std::array<Queue, kLargestSide> rows;
    std::array<Queue, kLargestSide> columns;
    for (int cell = 0; cell < cells_; ++cell) {
        const int tile = state.tiles[cell];
        if (tile != blank_ && rowOf_[tile] == rowOf_[cell])
            rows[rowOf_[cell]].add(tile);
        if (tile != blank_ && columnOf_[tile] == columnOf_[cell])
            columns[columnOf_[cell]].add(tile);
    }
    int leavers = 0;
    for (int line = 0; line < kLargestSide; ++line)
        leavers += rows[line].leavers() + columns[line].leavers();
    return manhattan(state) + 2 * leavers;
}

}  // namespace pentad::puzzle
