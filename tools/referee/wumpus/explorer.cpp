#include "tools/referee/wumpus/explorer.h"

#include <cassert>

namespace pentad::wumpus {

Explorer::Explorer(Setting setting, Strategy strategy, double risk)
    : reasoner_(setting),
      planner_(reasoner_, risk),
      looksAhead_(strategy == Strategy::LookAhead && setting.side <= kLargestSideToLookAhead),
      tracker_(reasoner_) {}

void Explorer::enter() {
    tracker_ = Tracker(reasoner_);
    plan_.clear();
}

Action Explorer::act(Percept percept) {
    tracker_.perceive(percept);
    if (percept.glitter)
        plan_ = {Action::Grab};
    else if (plan_.empty())
        makePlan();
    const Action action = plan_.back();
    plan_.pop_back();
    tracker_.perform(action);
    return action;
}

// Breadth-first over squares and headings, through safe squares, to the nearest target.
void Explorer::planRoute(auto isTarget, std::optional<Action> last) {
    struct Pose {
        int square;
        int heading;
        int parent;
        Action action;
    };
    const Squares safe = reasoner_.surelySafe(tracker_.belief());
    std::array<Squares, kHeadings> seen;
    std::vector<Pose> poses;
    const auto add = [&](Pose pose) {
        if (pose.square >= 0 && !seen[pose.heading][pose.square]) {
            seen[pose.heading].set(pose.square);
            poses.push_back(pose);
        }
    };
    add({tracker_.square(), tracker_.heading(), -1, {}});
    int index = 0;
    for (; !isTarget(poses[index].square, poses[index].heading); ++index) {
        if (const Pose pose = poses[index]; safe[pose.square]) {
            add({reasoner_.ahead(pose.square, pose.heading), pose.heading, index, Action::Forward});
            add({pose.square, (pose.heading + 1) % kHeadings, index, Action::Left});
            add({pose.square, (pose.heading + kHeadings - 1) % kHeadings, index, Action::Right});
        }
        assert(index + 1 < std::ssize(poses));
    }
    if (last)
        plan_.push_back(*last);
    for (; index > 0; index = poses[index].parent)
        plan_.push_back(poses[index].action);
}

void Explorer::makePlan() {
    const Belief& belief = tracker_.belief();
    const Squares unseen = reasoner_.frontier(belief) & reasoner_.surelySafe(belief);
    if (!tracker_.hasGold() && unseen.any())
        return planRoute([&](int square, int /*heading*/) { return unseen[square]; }, std::nullopt);

    const Venture venture = tracker_.hasGold() ? Venture()
                            : looksAhead_      ? planner_.bestVenture(belief)
                                               : planner_.greedyVenture(belief);
    const auto hitsTargets = [&](int square, int heading) {
        return belief.visited[square] &&
               (reasoner_.inLineOfFire(square, heading) & belief.lairs) == venture.targets;
    };
    if (venture.isGoingHome())
        planRoute([](int square, int /*heading*/) { return square == 0; }, Action::Climb);
    else if (venture.step != 0)
        planRoute([&](int square, int /*heading*/) { return square == venture.step; },
                  std::nullopt);
    else
        planRoute(hitsTargets, Action::Shoot);
}

}  // namespace pentad::wumpus
