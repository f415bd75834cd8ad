#pragma once

#include <cstdint>
#include <numeric>
#include <optional>

#include "brain/core/budget.h"
#include "brain/core/random.h"
#include "brain/core/statistics.h"

namespace pentad {

// A state with a cost to bring down to zero, and numbered neighbours.
template <typename Problem>
concept Landscape = requires(Problem problem, std::int64_t neighbour, Random random) {
    problem.scramble(random);
    { problem.cost() } -> std::same_as<std::int64_t>;
    { problem.neighbourCount() } -> std::same_as<std::int64_t>;
    { problem.gain(neighbour) } -> std::same_as<int>;  // By how much the cost would fall.
    problem.moveTo(neighbour);
};

// Which of the better neighbours a climber takes.
enum class Climb {
    Simple,       // The first, in their fixed order.
    Steepest,     // The best.
    Stochastic,   // Any, with a chance in proportion to its gain.
    FirstChoice,  // The first, in a random order.
};

struct ClimbOptions {
    Climb climb = Climb::FirstChoice;
    std::int64_t sideways = 100;  // Level moves in a row, made only where there is no better one.
    std::int64_t restarts = INT64_MAX;
};

// Hill climbing with random restarts.
template <Landscape Problem>
class HillClimber {
public:
    HillClimber(Problem& problem, ClimbOptions options, Random& random, Budget& budget)
        : problem_(problem), options_(options), random_(random), counter_(budget) {}

    // Leaves the problem where the last climb ended.
    SearchCost run() {
        for (climb();
             problem_.cost() > 0 && cost_.restarts < options_.restarts && !counter_.isSpent();
             climb())
            ++cost_.restarts;
        return cost_;
    }

private:
    // Draws one of the neighbours that are offered to it, in a single pass.
    struct Lottery {
        std::int64_t tickets = 0;
        std::int64_t winner = 0;

        void offer(std::int64_t neighbour, int count, Random& random) {
            tickets += count;
            if (random.fraction() * double(tickets) < count)
                winner = neighbour;
        }
    };

    void climb() {
        problem_.scramble(random_);
        for (std::int64_t levelMoves = 0; problem_.cost() > 0; ++cost_.steps) {
            const auto neighbour = choose(levelMoves < options_.sideways);
            if (!neighbour)
                return;
            levelMoves = problem_.gain(*neighbour) > 0 ? 0 : levelMoves + 1;
            problem_.moveTo(*neighbour);
        }
    }

    // Steps of any size that shares no factor with the count visit every neighbour once.
    std::int64_t randomStride(std::int64_t count) {
        while (true)
            if (const auto stride = std::int64_t(random_.next() % count);
                std::gcd(stride, count) == 1)
                return stride;
    }

    std::optional<std::int64_t> choose(bool mayGoSideways) {
        const Climb climb = options_.climb;
        const std::int64_t count = problem_.neighbourCount();
        const std::int64_t stride = climb == Climb::FirstChoice ? randomStride(count) : 1;
        std::int64_t neighbour = climb == Climb::FirstChoice ? random_.next() % count : 0;
        Lottery lottery;
        int bestGain = mayGoSideways ? 0 : 1;
        for (std::int64_t seen = 0; seen < count && counter_.count(); ++seen) {
            const int gain = problem_.gain(neighbour);
            if (gain > 0 && (climb == Climb::Simple || climb == Climb::FirstChoice))
                return neighbour;
            const int rank = climb == Climb::Stochastic ? std::min(gain, 1) : gain;
            if (rank > bestGain)
                lottery = {};
            bestGain = std::max(bestGain, rank);
            if (rank == bestGain)
                lottery.offer(neighbour, std::max(gain, 1), random_);
            neighbour += neighbour + stride < count ? stride : stride - count;
        }
        if (lottery.tickets == 0 || counter_.isSpent())
            return std::nullopt;
        return lottery.winner;
    }

    Problem& problem_;
    ClimbOptions options_;
    Random& random_;
    NodeCounter counter_;
    SearchCost cost_;
};

}  // namespace pentad
