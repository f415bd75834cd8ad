#include "tools/referee/wumpus/planner.h"

#include <algorithm>
#include <cmath>

namespace pentad::wumpus {
namespace {

constexpr double kActionsPerVenture = 4;
constexpr double kRounding = 1e-9;

}  // namespace

bool Planner::accepts(double chance) const {
    return chance <= risk_ * (1 + kRounding) && chance < 1 - kRounding;
}

std::vector<Squares> Planner::shots(const Belief& belief) const {
    std::vector<Squares> shots;
    for (int square = 0; belief.hasArrow && square < reasoner_.squareCount(); ++square) {
        for (int heading = 0; belief.visited[square] && heading < kHeadings; ++heading) {
            const Squares targets = reasoner_.inLineOfFire(square, heading) & belief.lairs;
            if (targets.any() && std::ranges::count(shots, targets) == 0)
                shots.push_back(targets);
        }
    }
    return shots;
}

Venture Planner::greedyVenture(const Belief& belief) const {
    const Squares frontier = reasoner_.frontier(belief);
    std::vector<std::pair<double, int>> steps;
    std::vector<std::pair<double, int>> lairs;
    for (int square = 0; square < reasoner_.squareCount(); ++square) {
        if (frontier[square])
            steps.emplace_back(reasoner_.deathChance(belief, square), square);
        if (frontier[square] && belief.lairs[square])
            lairs.emplace_back(reasoner_.pitChance(belief, square), square);
    }
    if (!lairs.empty() && accepts(std::ranges::min(lairs).first))
        for (const Squares& targets : shots(belief))
            if (targets[std::ranges::min(lairs).second])
                return {.targets = targets};
    if (!steps.empty() && accepts(std::ranges::min(steps).first))
        return {.step = std::ranges::min(steps).second};
    return {};
}

// A safe square costs little and only adds to what is known, so it always comes first.
const Planner::Plan& Planner::plan(const Belief& belief) {
    if (const auto known = plans_.find(belief); known != plans_.end())
        return known->second;
    const Squares frontier = reasoner_.frontier(belief);
    const Squares safe = frontier & reasoner_.surelySafe(belief);
    Plan best;
    const auto consider = [&](double value, const Venture& venture) {
        if (value > best.value)
            best = {value, venture};
    };
    for (int square = 0; square < reasoner_.squareCount(); ++square) {
        if (safe[square])
            return plans_[belief] = {valueOfStep(belief, square), {.step = square}};
        if (safe.none() && frontier[square] && accepts(reasoner_.deathChance(belief, square)))
            consider(valueOfStep(belief, square), {.step = square});
    }
    for (const Squares& targets : shots(belief))
        consider(valueOfShot(belief, targets), {.targets = targets});
    return plans_[belief] = best;
}

// Pits, wumpus and gold are independent, so the chance of an outcome is a product of three.
double Planner::valueOfStep(const Belief& belief, int square) {
    const double goldChance = 1 / double(reasoner_.squareCount() - int(belief.visited.count()));
    double value = -kActionsPerVenture - kDeathPenalty;
    for (const bool stench : {false, true}) {
        for (const bool breeze : {false, true}) {
            const Belief next = reasoner_.afterVisit(belief, square, stench, breeze);
            const double byWumpus = belief.lairs.any()
                                        ? double(next.lairs.count()) / double(belief.lairs.count())
                                        : double(!stench);
            const double chance =
                byWumpus * reasoner_.likelihood(next) / reasoner_.likelihood(belief);
            if (chance > 0)
                value += chance * (kDeathPenalty +
                                   std::lerp(plan(next).value, double{kGoldReward}, goldChance));
        }
    }
    return value;
}

double Planner::valueOfShot(const Belief& belief, const Squares& targets) {
    const double hitChance = double(targets.count()) / double(belief.lairs.count());
    return std::lerp(plan(Reasoner::afterShot(belief, targets, false)).value,
                     plan(Reasoner::afterShot(belief, targets, true)).value, hitChance) -
           kArrowPenalty - kActionsPerVenture;
}

}  // namespace pentad::wumpus
