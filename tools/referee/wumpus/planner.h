#pragma once

#include "tools/referee/wumpus/belief.h"

namespace pentad::wumpus {

// What to try once every safe square has been seen.
struct Venture {
    int step = 0;       // Onto this square, which is never the start,
    Squares targets{};  // or a shot that passes through just these lairs,

    bool isGoingHome() const { return step == 0 && targets.none(); }  // or neither.
};

// Chooses ventures that risk death with a chance of at most `risk`.
class Planner {
public:
    Planner(Reasoner& reasoner, double risk) : reasoner_(reasoner), risk_(risk) {}

    // Shoots if that may clear a square, and otherwise takes the least risky step.
    Venture greedyVenture(const Belief& belief) const;

    // The venture with the best expected score over all that may follow. Walking is charged at a
    // flat rate, so that where the agent stands does not matter. Only for small caves.
    Venture bestVenture(const Belief& belief) { return plan(belief).venture; }

    std::int64_t bytes() const {
        return std::int64_t(plans_.size() * (sizeof(Belief) + sizeof(Plan) + 32));
    }

private:
    struct Plan {
        double value = 0;  // Beside going home now.
        Venture venture{};
    };

    bool accepts(double chance) const;
    std::vector<Squares> shots(const Belief& belief) const;
    const Plan& plan(const Belief& belief);
    double valueOfStep(const Belief& belief, int square);
    double valueOfShot(const Belief& belief, const Squares& targets);

    Reasoner& reasoner_;
    double risk_;
    std::unordered_map<Belief, Plan, Belief::Hash> plans_;
};

}  // namespace pentad::wumpus
