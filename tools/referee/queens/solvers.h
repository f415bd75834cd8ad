#pragma once

#include <vector>

#include "brain/core/local_search.h"

// Three searches for n queens of which none attacks another. Each returns its last placement, which
// is a solution unless a limit stopped it.
namespace pentad::queens {

using Rows = std::vector<int>;  // For each column.

struct Search {
    int n;
    Random random;
    Budget& budget;
    std::int64_t mostRestarts = INT64_MAX;

    // Sees the first placement and each later one; the genetic algorithm shows its fittest.
    std::function<void(const Rows&)> watcher{};

    SearchCost cost{};
    bool hasSucceeded = false;

    // For a pass over all columns, which takes seconds on a large board and leaves no placement to
    // return if it is cut short.
    struct OutOfTime {};
    void keepTimeAt(int column) const {
        constexpr int kColumnsBetweenChecks = 1 << 14;
        if ((column + 1) % kColumnsBetweenChecks != 0)
            return;
        budget.spend(0);
        if (budget.isSpent())
            throw OutOfTime();
    }

    void show(const Rows& rows) const {
        if (watcher)
            watcher(rows);
    }
};

// A step moves one queen within her column.
Rows climbHills(Search& search, Climb climb, std::int64_t sideways);

// Places the queens greedily, then moves attacked ones to the row where they are attacked least.
Rows minimiseConflicts(Search& search);

// Breeds permutations. A step is a generation.
Rows evolve(Search& search);

}  // namespace pentad::queens
