#include "tools/referee/queens/attack_counts.h"
#include "tools/referee/queens/solvers.h"

namespace pentad::queens {
namespace {

// The cost is the number of pairs that attack each other, through other queens or not.
class Placement {
public:
    explicit Placement(const Search& search)
        : search_(search), n_(search.n), rows_(n_), counts_(n_) {}

    void scramble(Random& random) {
        counts_.clear();
        cost_ = 0;
        for (int column = 0; column < n_; ++column) {
            search_.keepTimeAt(column);
            rows_[column] = random.below(n_);
            cost_ += counts_.at(column, rows_[column]);
            counts_.add(column, rows_[column]);
        }
        search_.show(rows_);
    }

    std::int64_t cost() const { return cost_; }
    std::int64_t neighbourCount() const { return std::int64_t{n_} * (n_ - 1); }

    int gain(std::int64_t neighbour) const {
        const auto [column, row] = moveOf(neighbour);
        return counts_.at(column, rows_[column]) - 3 - counts_.at(column, row);
    }

    void moveTo(std::int64_t neighbour) {
        const auto [column, row] = moveOf(neighbour);
        cost_ -= gain(neighbour);
        counts_.remove(column, std::exchange(rows_[column], row));
        counts_.add(column, row);
        search_.show(rows_);
    }

    const Rows& rows() const { return rows_; }
    std::int64_t bytes() const { return bytesOf(rows_) + counts_.bytes(); }

private:
    std::pair<int, int> moveOf(std::int64_t neighbour) const {
        const auto column = int(neighbour / (n_ - 1));
        const auto otherRow = int(neighbour % (n_ - 1));
        return {column, otherRow + int(otherRow >= rows_[column])};
    }

    const Search& search_;
    int n_;
    Rows rows_;
    AttackCounts<int> counts_;
    std::int64_t cost_ = 0;
};

}  // namespace

Rows climbHills(Search& search, Climb climb, std::int64_t sideways) {
    Placement placement(search);
    search.cost =
        HillClimber(placement, {climb, sideways, search.mostRestarts}, search.random, search.budget)
            .run();
    search.cost.bytes = placement.bytes();
    search.hasSucceeded = placement.cost() == 0;
    return placement.rows();
}

}  // namespace pentad::queens
