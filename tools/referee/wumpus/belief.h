#pragma once

#include <bitset>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "tools/referee/wumpus/agent.h"

// What an agent can conclude from its percepts. Squares are numbered row by row from the start.
namespace pentad::wumpus {

using Squares = std::bitset<std::size_t{kLargestSide} * kLargestSide>;

constexpr int kHeadings = 4;  // Right, up, left, down.

struct Belief {
    Squares visited;
    Squares breezy;
    Squares lairs;  // Where a living wumpus may be; each is as likely as the next.
    bool hasArrow = true;

    bool operator==(const Belief&) const = default;

    struct Hash {
        std::size_t operator()(const Belief& belief) const {
            const std::hash<Squares> hash;
            return (hash(belief.visited) * 31 + hash(belief.breezy)) * 31 + hash(belief.lairs) +
                   int(belief.hasArrow);
        }
    };
};

// The shape of a cave, and the exact odds of what it holds.
class Reasoner {
public:
    explicit Reasoner(Setting setting);

    int squareCount() const { return int(beside_.size()); }

    // -1 beyond a wall.
    int ahead(int square, int heading) const;
    Squares inLineOfFire(int square, int heading) const;
    Squares frontier(const Belief& belief) const;

    Belief beforeEntering() const;
    Belief afterVisit(Belief belief, int square, bool stench, bool breeze) const;
    static Belief afterShot(Belief belief, const Squares& targets, bool scream);

    // The chance, before anything was known, of all that the belief says about pits.
    double likelihood(const Belief& belief);

    Squares surelySafe(const Belief& belief) const;
    double pitChance(const Belief& belief, int square) const;
    static double wumpusChance(const Belief& belief, int square);
    double deathChance(const Belief& belief, int square) const;

    std::int64_t bytes() const { return std::int64_t(likelihoods_.size() * (sizeof(Belief) + 32)); }

private:
    Squares around(const Squares& squares) const;
    Squares pitFree(const Belief& belief) const;
    std::vector<Squares> suspectsOf(const Belief& belief) const;
    double chanceOfPitInEach(std::vector<Squares> groups) const;

    Setting setting_;
    std::vector<Squares> beside_;
    Squares all_;
    Squares leftEdge_;
    std::unordered_map<Belief, double, Belief::Hash> likelihoods_;
};

// Follows a visit to a cave by its percepts and actions alone.
class Tracker {
public:
    explicit Tracker(const Reasoner& reasoner)
        : reasoner_(&reasoner), belief_(reasoner.beforeEntering()) {}

    void perceive(Percept percept);
    void perform(Action action);

    const Belief& belief() const { return belief_; }
    int square() const { return square_; }
    int heading() const { return heading_; }
    bool hasGold() const { return hasGold_; }

private:
    const Reasoner* reasoner_;
    Belief belief_;
    int square_ = 0;
    int heading_ = 0;
    bool hasShot_ = false;
    bool seesGold_ = false;
    bool hasGold_ = false;
};

}  // namespace pentad::wumpus
