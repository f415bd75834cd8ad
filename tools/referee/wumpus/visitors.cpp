#include "tools/referee/wumpus/visitors.h"

#include <fmt/format.h>

#include <iostream>

#include "protocol/basics/text.h"
#include "tools/referee/wumpus/trace.h"

namespace pentad::wumpus {

void OutsideAgent::enter() {
    solver_.tell(fmt::format("CAVE {} {}", setting_.side, setting_.pitChance));
}

Action OutsideAgent::act(Percept percept) {
    const auto answer =
        solver_.ask(fmt::format("PERCEPT {:d} {:d} {:d} {:d} {:d}", percept.stench, percept.breeze,
                                percept.glitter, percept.bump, percept.scream));
    const auto name = std::ranges::find(kActionNames, answer.word);
    if (name == kActionNames.end() || !answer.rest.empty())
        answer.refuse("FORWARD, LEFT, RIGHT, GRAB, SHOOT or CLIMB");
    return Action(name - kActionNames.begin());
}

void OutsideAgent::leave(int score) {
    solver_.tell(fmt::format("END {}", score));
}

Action Person::act(Percept percept) {
    tracker_.perceive(percept);
    const auto senses = namesOf(percept);
    fmt::print(screen_, "\n{}You sense {}.\n", riskMap(reasoner_, tracker_),
               senses.empty() ? "nothing" : fmt::format("{}", fmt::join(senses, ", ")));
    while (true) {
        fmt::print(screen_, "(f)orward, (l)eft, (r)ight, (g)rab, (s)hoot, (c)limb or (q)uit? ");
        std::fflush(screen_);
        std::string line;
        const bool hasEnded = !std::getline(std::cin, line);
        const std::string word = lowerCase(trimmed(line));
        if (hasEnded || word.starts_with('q'))
            throw referee::Failure(referee::Verdict::GaveUp, "the player left in mid-game");
        const auto name =
            std::ranges::find_if(kActionNames, [&](auto each) { return each.starts_with(word); });
        if (!word.empty() && name != kActionNames.end()) {
            const auto action = Action(name - kActionNames.begin());
            tracker_.perform(action);
            return action;
        }
        if (!word.empty())
            fmt::print(screen_, "{} is not an action.\n", excerpt(line));
    }
}

}  // namespace pentad::wumpus
