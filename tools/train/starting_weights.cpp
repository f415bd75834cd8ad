#include "tools/train/starting_weights.h"

namespace pentad::train {
namespace {

using namespace gomoku;

constexpr std::array<int, kShapeCount> kShapeWorth{
    0,    // Dead
    0,    // Overline
    0,    // ClosedOne
    0,    // OpenOne
    2,    // ClosedTwo
    4,    // SplitTwo
    8,    // OpenTwo
    8,    // WideTwo
    5,    // ClosedThree
    15,   // SplitThree
    40,   // OpenThree
    12,   // Four
    0,    // DoubleFour
    90,   // OpenFour
    200,  // Five
};

// Lines that cross are worth more than their sum.
constexpr std::array<int, kThreatCount> kCrossingWorth{
    0,    // None
    0,    // Two
    0,    // ClosedThree
    4,    // DoubleTwo
    6,    // SupportedClosedThree
    0,    // Three
    15,   // SupportedThree
    50,   // DoubleThree
    0,    // Suspect
    0,    // Four
    30,   // SupportedFour
    90,   // FourThree
    60,   // OpenFour
    200,  // Five
};

// The side to move gets to use its chances first.
constexpr PatternWeights kFactors{.toMove = 10, .waiting = 7, .attack = 3, .defence = 2};

void fill(SideWeights& side, Rule rule, Color color) {
    const PatternTable& patterns = PatternTable::of(rule, color);
    for (const Cross cross : patterns.examples()) {
        const Threat threat = patterns[cross].threat();
        if (hasFouls(rule, color) && looksLikeFoul(threat))
            continue;
        int worth = kCrossingWorth[int(threat)];
        for (const Direction direction : kDirections)
            worth += kShapeWorth[int(cross[direction])];
        const auto times = [worth](int factor) { return std::int16_t(worth * factor); };
        side.patterns[patterns[cross].code()] = {times(kFactors.toMove), times(kFactors.waiting),
                                                 times(kFactors.attack), times(kFactors.defence)};
    }
}

}  // namespace

TableWeights startingWeights() {
    TableWeights weights{};
    for (const Rule rule : kRules)
        for (const Color color : kColors)
            fill(weights[sideOf(rule, color)], rule, color);
    return weights;
}

}  // namespace pentad::train
