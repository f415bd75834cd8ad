#pragma once

#include <string>

#include "tools/common/json.h"
#include "tools/referee/wumpus/belief.h"
#include "tools/referee/wumpus/world.h"

namespace pentad::wumpus {

// `stench`, `breeze` and so on.
std::vector<std::string_view> namesOf(Percept percept);

// The chance of death on each square, in percent, with an arrow for the agent.
std::string riskMap(const Reasoner& reasoner, const Tracker& tracker);

std::string drawing(const Cave& cave);

// The steps of one visit, each with what any agent could have known before it.
class Trace {
public:
    Trace(const Cave& cave, double pitChance);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    void add(const Step& step);

    const std::string& text() const { return text_; }

    // `cave` and each step's `risks` and `visited` list the squares row by row from the start.
    const Json& json() const { return json_; }

private:
    int side_;
    Reasoner reasoner_;
    Tracker tracker_;
    std::string text_;
    Json json_;
};

}  // namespace pentad::wumpus
