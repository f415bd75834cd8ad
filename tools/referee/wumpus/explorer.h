#pragma once

#include <optional>
#include <vector>

#include "tools/referee/wumpus/planner.h"

namespace pentad::wumpus {

enum class Strategy { LookAhead, Greedy };

// The built-in agent. It visits every square that is surely safe, the nearest first, then asks the
// planner what to try, and goes home with the gold or when nothing is worth trying.
class Explorer final : public Agent {
public:
    // Looking ahead takes too long in larger caves; there the agent is greedy.
    static constexpr int kLargestSideToLookAhead = 4;

    // In a larger cave the gold is too seldom behind the next square to be worth a risk.
    static double usualRisk(int side) { return side <= kLargestSideToLookAhead ? 0.2 : 0; }

    Explorer(Setting setting, Strategy strategy, double risk);
    Explorer(const Explorer&) = delete;
    Explorer& operator=(const Explorer&) = delete;

    void enter() override;
    Action act(Percept percept) override;

    std::int64_t bytes() const { return reasoner_.bytes() + planner_.bytes(); }

private:
    void makePlan();
    void planRoute(auto isTarget, std::optional<Action> last);

    Reasoner reasoner_;
    Planner planner_;
    bool looksAhead_;
    Tracker tracker_;
    std::vector<Action> plan_;  // The next action last.
};

}  // namespace pentad::wumpus
