#include "brain/gomoku/eval/weights.h"

namespace pentad::gomoku {
namespace {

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

// In eighths. The side to move gets to use its chances first.
constexpr PatternWeights kShares{.toMove = 10, .waiting = 7, .attack = 12, .defence = 8};

WeightTable buildWeights(Rule rule, Color color) {
    const PatternTable& patterns = PatternTable::of(rule, color);
    WeightTable table{};
    for (const Cross cross : patterns.examples()) {
        const Threat threat = patterns[cross].threat();
        if (hasFouls(rule, color) && (threat == Threat::Suspect || threat == Threat::DoubleThree))
            continue;
        int worth = kCrossingWorth[int(threat)];
        for (const Direction direction : kDirections)
            worth += kShapeWorth[int(cross[direction])];
        const auto share = [worth](int eighths) { return std::int16_t(worth * eighths / 8); };
        table[patterns[cross].code()] = {share(kShares.toMove), share(kShares.waiting),
                                         share(kShares.attack), share(kShares.defence)};
    }
    return table;
}

}  // namespace

const WeightTable& weightsFor(Rule rule, Color color) {
    if (hasFouls(rule, color)) {
        static const WeightTable withFouls = buildWeights(rule, color);
        return withFouls;
    }
    static const WeightTable withoutFouls = buildWeights(rule, color);
    return withoutFouls;
}

}  // namespace pentad::gomoku
