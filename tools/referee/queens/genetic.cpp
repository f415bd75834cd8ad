#include <numeric>

#include "tools/referee/queens/attack_counts.h"
#include "tools/referee/queens/solvers.h"

namespace pentad::queens {
namespace {

constexpr int kPopulation = 40;
constexpr int kTournamentSize = 5;
constexpr int kMutationPercent = 80;
constexpr int kStaleGenerationsPerQueen = 100;

// No two queens of a permutation share a row, so only the diagonals are left to get right.
struct Individual {
    Rows rows;
    std::int64_t attacks = 0;
};

class Breeder {
public:
    explicit Breeder(Search& search)
        : search_(search),
          random_(search.random),
          n_(search.n),
          parents_(kPopulation, {Rows(n_)}),
          children_(parents_),
          columnOf_(n_),
          counts_(n_) {}

    Rows run() {
        while (!evolveNewPopulation() && !search_.budget.isSpent() &&
               search_.cost.restarts < search_.mostRestarts)
            ++search_.cost.restarts;
        search_.cost.bytes = (2 * kPopulation + 1) * bytesOf(columnOf_) + counts_.bytes();
        search_.hasSucceeded = fittest().attacks == 0;
        return fittest().rows;
    }

private:
    const Individual& fittest() const {
        return *std::ranges::min_element(parents_, {}, &Individual::attacks);
    }

    void rate(Individual& individual) {
        counts_.clear();
        individual.attacks = 0;
        for (int column = 0; column < n_; ++column) {
            search_.keepTimeAt(column);
            individual.attacks += counts_.onDiagonals(column, individual.rows[column]);
            counts_.add(column, individual.rows[column]);
        }
    }

    // False once the fittest has not improved for long.
    bool evolveNewPopulation() {
        for (Individual& individual : parents_) {
            std::iota(individual.rows.begin(), individual.rows.end(), 0);
            random_.shuffle(std::span(individual.rows));
            rate(individual);
        }
        search_.show(fittest().rows);
        for (int stale = 0; fittest().attacks > 0; ++search_.cost.steps) {
            search_.budget.spend(1);
            if (search_.budget.isSpent() || ++stale > kStaleGenerationsPerQueen * n_)
                return false;
            const std::int64_t before = fittest().attacks;
            breedGeneration();
            if (fittest().attacks < before) {
                stale = 0;
                search_.show(fittest().rows);
            }
        }
        return true;
    }

    // The fittest lives on, but comes last, so that an equal child takes its place.
    void breedGeneration() {
        children_.back() = fittest();
        for (Individual& child : std::span(children_).first(kPopulation - 1)) {
            child = select();
            cross(child.rows, select().rows);
            if (random_.below(100) < kMutationPercent) {
                const int column = random_.below(n_);
                std::swap(child.rows[column], child.rows[random_.below(n_)]);
            }
            rate(child);
        }
        std::swap(parents_, children_);
    }

    const Individual& select() {
        const Individual* winner = &parents_[random_.below(kPopulation)];
        for (int round = 1; round < kTournamentSize; ++round)
            if (const Individual& rival = parents_[random_.below(kPopulation)];
                rival.attacks < winner->attacks)
                winner = &rival;
        return *winner;
    }

    // Partially mapped crossover: a stretch of the mate is swapped into place.
    void cross(Rows& child, const Rows& mate) {
        for (int column = 0; column < n_; ++column)
            columnOf_[child[column]] = column;
        const int first = random_.below(n_);
        const int last = random_.between(first, n_ - 1);
        for (int column = first; column <= last; ++column) {
            const int other = columnOf_[mate[column]];
            columnOf_[child[column]] = other;
            std::swap(child[column], child[other]);
        }
    }

    Search& search_;
    Random& random_;
    int n_;
    std::vector<Individual> parents_;
    std::vector<Individual> children_;
    std::vector<int> columnOf_;
    AttackCounts<int> counts_;
};

}  // namespace

Rows evolve(Search& search) {
    return Breeder(search).run();
}

}  // namespace pentad::queens
