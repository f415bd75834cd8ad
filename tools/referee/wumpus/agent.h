#pragma once

#include <array>
#include <string_view>

// All that passes between the Wumpus world and an agent. An agent never sees a cave.
namespace pentad::wumpus {

constexpr int kLargestSide = 10;

constexpr int kGoldReward = 1000;
constexpr int kDeathPenalty = 1000;
constexpr int kArrowPenalty = 10;

// What an agent is told beforehand.
struct Setting {
    int side = 4;
    double pitChance = 0.2;
};

struct Percept {
    bool stench = false;
    bool breeze = false;
    bool glitter = false;
    bool bump = false;
    bool scream = false;
};

enum class Action { Forward, Left, Right, Grab, Shoot, Climb };
constexpr std::array<std::string_view, 6> kActionNames{"forward", "left",  "right",
                                                       "grab",    "shoot", "climb"};

class Agent {
public:
    virtual ~Agent() = default;

    // It stands on square 1,1 of a new cave, faces right, and has one arrow.
    virtual void enter() = 0;
    virtual Action act(Percept percept) = 0;
    virtual void leave(int /*score*/) {}
};

}  // namespace pentad::wumpus
