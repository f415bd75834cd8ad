#include "tools/referee/wumpus/trace.h"

#include <fmt/format.h>

#include <cmath>

#include "tools/common/rows.h"

namespace pentad::wumpus {
namespace {

std::string drawGrid(int side, const std::function<std::string(Cell)>& textOf) {
    std::string text;
    for (int y = side - 1; y >= 0; --y) {
        for (int x = 0; x < side; ++x)
            text += fmt::format("{:>5}", textOf({x, y}));
        text += '\n';
    }
    return text;
}

}  // namespace

std::vector<std::string_view> namesOf(Percept percept) {
    std::vector<std::string_view> names;
    for (const auto& [isSensed, name] :
         {std::pair(percept.stench, "stench"), std::pair(percept.breeze, "breeze"),
          std::pair(percept.glitter, "glitter"), std::pair(percept.bump, "bump"),
          std::pair(percept.scream, "scream")})
        if (isSensed)
            names.emplace_back(name);
    return names;
}

std::string riskMap(const Reasoner& reasoner, const Tracker& tracker) {
    const int side = int(std::lround(std::sqrt(reasoner.squareCount())));
    return drawGrid(side, [&](Cell cell) {
        const int square = cell.y * side + cell.x;
        if (square == tracker.square())
            return std::string(1, ">^<v"[tracker.heading()]);
        return tracker.belief().visited[square]
                   ? "."
                   : fmt::format("{:.0f}%", 100 * reasoner.deathChance(tracker.belief(), square));
    });
}

std::string drawing(const Cave& cave) {
    return drawGrid(cave.side, [&](Cell cell) {
        return cave.contentsOf(cell).empty() ? "." : cave.contentsOf(cell);
    });
}

Trace::Trace(const Cave& cave, double pitChance)
    : side_(cave.side), reasoner_({side_, pitChance}), tracker_(reasoner_), json_{{"size", side_}} {
    for (int square = 0; square < side_ * side_; ++square)
        json_["cave"].push_back(cave.contentsOf({square % side_, square / side_}));
}

void Trace::add(const Step& step) {
    tracker_.perceive(step.percept);
    const auto senses = namesOf(step.percept);
    Json entry{{"square", tracker_.square()},
               {"heading", tracker_.heading()},
               {"percepts", senses},
               {"action", kActionNames[int(step.action)]},
               {"score", step.score}};
    for (int square = 0; square < side_ * side_; ++square) {
        entry["risks"].push_back(rounded(reasoner_.deathChance(tracker_.belief(), square), 4));
        entry["visited"].push_back(tracker_.belief().visited.test(square));
    }
    json_["steps"].push_back(entry);
    text_ += fmt::format("{}Step {} on {},{}: senses {}; {}; score {}\n\n",
                         riskMap(reasoner_, tracker_), json_["steps"].size(),
                         tracker_.square() % side_ + 1, tracker_.square() / side_ + 1,
                         senses.empty() ? "nothing" : fmt::format("{}", fmt::join(senses, ", ")),
                         kActionNames[int(step.action)], step.score);
    tracker_.perform(step.action);
}

}  // namespace pentad::wumpus
