#include "tools/referee/wumpus/belief.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pentad::wumpus {
namespace {

constexpr std::size_t kMostRemembered = 500'000;

}  // namespace

Reasoner::Reasoner(Setting setting) : setting_(setting), beside_(setting.side * setting.side) {
    for (int square = 0; square < squareCount(); ++square) {
        all_.set(square);
        leftEdge_[square] = square % setting.side == 0;
        for (int heading = 0; heading < kHeadings; ++heading)
            if (const int next = ahead(square, heading); next >= 0)
                beside_[square].set(next);
    }
}

int Reasoner::ahead(int square, int heading) const {
    const int side = setting_.side;
    const int x = square % side + int(heading == 0) - int(heading == 2);
    const int y = square / side + int(heading == 1) - int(heading == 3);
    return std::min(x, y) < 0 || std::max(x, y) >= side ? -1 : y * side + x;
}

Squares Reasoner::inLineOfFire(int square, int heading) const {
    Squares line;
    while ((square = ahead(square, heading)) >= 0)
        line.set(square);
    return line;
}

Squares Reasoner::around(const Squares& squares) const {
    return all_ & (squares << setting_.side | squares >> setting_.side |
                   (squares << 1 & ~leftEdge_) | (squares & ~leftEdge_) >> 1);
}

Squares Reasoner::frontier(const Belief& belief) const {
    return around(belief.visited) & ~belief.visited;
}

Belief Reasoner::beforeEntering() const {
    return {.visited = {}, .breezy = {}, .lairs = Squares(all_).reset(0)};
}

Belief Reasoner::afterVisit(Belief belief, int square, bool stench, bool breeze) const {
    belief.visited.set(square);
    belief.breezy[square] = breeze;
    belief.lairs.reset(square);
    belief.lairs &= stench ? beside_[square] : ~beside_[square];
    return belief;
}

Belief Reasoner::afterShot(Belief belief, const Squares& targets, bool scream) {
    belief.hasArrow = false;
    belief.lairs &= scream ? Squares() : ~targets;
    return belief;
}

Squares Reasoner::pitFree(const Belief& belief) const {
    return belief.visited | around(belief.visited & ~belief.breezy);
}

Squares Reasoner::surelySafe(const Belief& belief) const {
    return (setting_.pitChance == 0 ? all_ : pitFree(belief)) & ~belief.lairs;
}

// For each breeze, the squares of which at least one is a pit.
std::vector<Squares> Reasoner::suspectsOf(const Belief& belief) const {
    const Squares unknown = ~pitFree(belief);
    std::vector<Squares> groups;
    for (int square = 0; square < squareCount(); ++square)
        if (belief.breezy[square])
            groups.push_back(beside_[square] & unknown);
    return groups;
}

// Groups that share no square are independent. Among the rest, one square is a pit or it is not.
double Reasoner::chanceOfPitInEach(std::vector<Squares> groups) const {
    if (groups.empty() || groups.front().none())
        return groups.empty() ? 1 : 0;
    Squares linked = groups.front();
    for (Squares before; std::exchange(before, linked) != linked;)
        for (const Squares& group : groups)
            linked |= (group & linked).any() ? group : Squares();
    const auto apart = std::stable_partition(
        groups.begin(), groups.end(), [&](const Squares& group) { return (group & linked).any(); });
    const double others = chanceOfPitInEach({apart, groups.end()});
    groups.erase(apart, groups.end());

    int square = 0;
    while (!groups.front()[square])
        ++square;
    std::vector<Squares> unexplained;
    for (Squares& group : groups) {
        if (!group[square])
            unexplained.push_back(group);
        group.reset(square);
    }
    return others * std::lerp(chanceOfPitInEach(std::move(groups)),
                              chanceOfPitInEach(std::move(unexplained)), setting_.pitChance);
}

double Reasoner::likelihood(const Belief& belief) {
    if (likelihoods_.size() > kMostRemembered)
        likelihoods_.clear();
    const auto [known, isNew] = likelihoods_.try_emplace({belief.visited, belief.breezy, {}});
    if (isNew)
        known->second = std::pow(1 - setting_.pitChance, pitFree(belief).reset(0).count()) *
                        chanceOfPitInEach(suspectsOf(belief));
    return known->second;
}

double Reasoner::pitChance(const Belief& belief, int square) const {
    if (pitFree(belief)[square])
        return 0;
    std::vector<Squares> groups = suspectsOf(belief);
    const double evidence = chanceOfPitInEach(groups);
    std::erase_if(groups, [&](const Squares& group) { return group[square]; });
    return setting_.pitChance * chanceOfPitInEach(std::move(groups)) / evidence;
}

double Reasoner::wumpusChance(const Belief& belief, int square) {
    return belief.lairs[square] ? 1 / double(belief.lairs.count()) : 0;
}

double Reasoner::deathChance(const Belief& belief, int square) const {
    return 1 - (1 - pitChance(belief, square)) * (1 - wumpusChance(belief, square));
}

void Tracker::perceive(Percept percept) {
    if (std::exchange(hasShot_, false))
        belief_ = Reasoner::afterShot(belief_, reasoner_->inLineOfFire(square_, heading_),
                                      percept.scream);
    belief_ = reasoner_->afterVisit(belief_, square_, percept.stench, percept.breeze);
    seesGold_ = percept.glitter;
}

void Tracker::perform(Action action) {
    if (action == Action::Forward && reasoner_->ahead(square_, heading_) >= 0)
        square_ = reasoner_->ahead(square_, heading_);
    if (action == Action::Left || action == Action::Right)
        heading_ = (heading_ + (action == Action::Left ? 1 : kHeadings - 1)) % kHeadings;
    hasShot_ = action == Action::Shoot && belief_.hasArrow;
    hasGold_ |= action == Action::Grab && seesGold_;
}

}  // namespace pentad::wumpus
