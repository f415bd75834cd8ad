#include "brain/gomoku/board/pattern.h"

#include <algorithm>
#include <cassert>

namespace pentad::gomoku {
namespace {

Threat threatOf(Cross cross, bool withFouls) {
    const int fours = cross.fours();
    const int threes = cross.openThrees();
    const int closedThrees = cross.count(Shape::ClosedThree);
    const int twos = cross.count(Shape::SplitTwo, Shape::WideTwo);
    const int supports = closedThrees + twos;

    if (cross.count(Shape::Five) > 0)
        return Threat::Five;
    if (withFouls && (cross.count(Shape::Overline) > 0 || fours > 1 || (fours > 0 && threes > 1)))
        return Threat::Suspect;
    if (fours > 1 || cross.count(Shape::OpenFour) > 0)
        return Threat::OpenFour;
    if (fours > 0 && threes > 0)
        return Threat::FourThree;
    if (fours > 0)
        return supports > 0 ? Threat::SupportedFour : Threat::Four;
    if (threes > 1)
        return Threat::DoubleThree;
    if (threes > 0)
        return supports > 0 ? Threat::SupportedThree : Threat::Three;
    if (closedThrees > 0)
        return supports > 1 ? Threat::SupportedClosedThree : Threat::ClosedThree;
    if (twos > 0)
        return twos > 1 ? Threat::DoubleTwo : Threat::Two;
    return Threat::None;
}

Cross crossOf(const std::array<int, 4>& shapes) {
    Cross cross;
    for (const Direction direction : kDirections)
        cross = cross.with(direction, Shape(shapes[int(direction)]));
    return cross;
}

}  // namespace

PatternTable::PatternTable(bool withFouls) {
    for (int bits = 0; bits < int(patterns_.size()); ++bits) {
        std::array shapes{bits >> 12, bits >> 8 & 15, bits >> 4 & 15, bits & 15};
        if (!std::ranges::is_sorted(shapes) || shapes.back() >= kShapeCount)
            continue;
        const Pattern pattern(int(examples_.size()), threatOf(crossOf(shapes), withFouls));
        examples_.push_back(crossOf(shapes));
        do
            patterns_[crossOf(shapes).bits()] = pattern;
        while (std::ranges::next_permutation(shapes).found);
    }
    assert(examples_.size() == Pattern::kCodeCount);
}

const PatternTable& PatternTable::of(Rule rule, Color color) {
    if (hasFouls(rule, color)) {
        static const PatternTable withFouls(true);
        return withFouls;
    }
    static const PatternTable withoutFouls(false);
    return withoutFouls;
}

}  // namespace pentad::gomoku
