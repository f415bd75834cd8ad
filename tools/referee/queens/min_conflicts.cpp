#include <numeric>

#include "tools/referee/queens/attack_counts.h"
#include "tools/referee/queens/solvers.h"

namespace pentad::queens {
namespace {

constexpr int kTriesForAFreeRow = 256;
constexpr int kLeastStepsBeforeRestart = 100;

class Repairer {
public:
    explicit Repairer(Search& search) : search_(search), n_(search.n), rows_(n_), counts_(n_) {}

    Rows run() {
        for (placeGreedily();
             !repair() && !search_.budget.isSpent() && search_.cost.restarts < search_.mostRestarts;
             placeGreedily())
            ++search_.cost.restarts;
        search_.cost.bytes = bytesOf(rows_, suspects_) + counts_.bytes();
        search_.hasSucceeded = suspects_.empty();
        return std::move(rows_);
    }

private:
    // Each column takes an unused row, if possible one on free diagonals. Only the last few fail.
    void placeGreedily() {
        counts_.clear();
        suspects_.clear();
        std::iota(rows_.begin(), rows_.end(), 0);
        for (int column = 0; column < n_; ++column) {
            search_.keepTimeAt(column);
            for (int tries = std::min(kTriesForAFreeRow, n_ - column); tries > 0; --tries) {
                std::swap(rows_[column], rows_[search_.random.between(column, n_ - 1)]);
                if (counts_.onDiagonals(column, rows_[column]) == 0)
                    break;
            }
            counts_.add(column, rows_[column]);
        }
        for (int column = 0; column < n_; ++column) {
            search_.keepTimeAt(column);
            if (isAttacked(column))
                suspects_.push_back(column);
        }
        search_.show(rows_);
    }

    bool isAttacked(int column) const { return counts_.at(column, rows_[column]) > 3; }

    // False if it takes so long that it is probably going round in circles.
    bool repair() {
        for (int steps = std::max(n_, kLeastStepsBeforeRestart); steps > 0 && !suspects_.empty();
             --steps) {
            search_.budget.spend(1);
            if (search_.budget.isSpent())
                break;
            move(suspects_[search_.random.below(int(suspects_.size()))]);
            std::erase_if(suspects_, [&](int column) { return !isAttacked(column); });
            ++search_.cost.steps;
            search_.show(rows_);
        }
        return suspects_.empty();
    }

    void move(int column) {
        counts_.remove(column, rows_[column]);
        const int row = rows_[column] = leastAttackedRow(column);
        counts_.add(column, row);
        if (!isAttacked(column))
            return;
        for (int other = 0; other < n_; ++other) {
            const int rise = std::abs(rows_[other] - row);
            if ((rise == 0 || rise == std::abs(other - column)) &&
                std::ranges::count(suspects_, other) == 0)
                suspects_.push_back(other);
        }
    }

    // Of equal rows, the first after a random one.
    int leastAttackedRow(int column) {
        std::uint8_t least = UINT8_MAX;
        for (int row = 0; row < n_; ++row)
            least = std::min(least, std::uint8_t(counts_.at(column, row)));
        int row = search_.random.below(n_);
        while (counts_.at(column, row) != least)
            row = row + 1 < n_ ? row + 1 : 0;
        return row;
    }

    Search& search_;
    int n_;
    Rows rows_;
    AttackCounts<std::uint8_t> counts_;  // No line ever gets more than a few queens.
    std::vector<int> suspects_;          // The columns whose queens are attacked.
};

}  // namespace

Rows minimiseConflicts(Search& search) {
    return Repairer(search).run();
}

}  // namespace pentad::queens
