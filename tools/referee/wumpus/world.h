#pragma once

#include <functional>
#include <string>
#include <vector>

#include "brain/core/random.h"
#include "protocol/basics/cell.h"
#include "tools/referee/wumpus/agent.h"

// The referee's side of the Wumpus world. Cell 0,0 is the start, at the bottom left.
namespace pentad::wumpus {

struct Cave {
    int side;
    std::vector<Cell> pits{};
    Cell wumpus{};
    Cell gold{};

    // Pits, gold and wumpus are drawn independently, and never on the start.
    static Cave random(Setting setting, Random random);

    // A picture, top row first: `.` for nothing, and P, W and G. Throws InputError.
    static Cave parse(std::string_view text);

    // `P`, `WG` and so on; empty for an empty square.
    std::string contentsOf(Cell cell) const;
};

enum class Fate { Won, Died, GaveUp };

constexpr std::array<std::string_view, 3> kFateTexts{"Out with the gold", "Dead",
                                                     "Out without the gold"};

struct Visit {
    Fate fate;
    int score;
    int actions;
};

struct Step {
    Percept percept;
    Action action;
    int score;  // After the action.
};

// Throws a Failure if the agent never comes to an end.
Visit play(const Cave& cave, Agent& agent, const std::function<void(const Step&)>& watcher = {});

}  // namespace pentad::wumpus
