#pragma once

#include <array>
#include <cstdint>

#include "brain/gomoku/board/pattern.h"

namespace pentad::gomoku {

// What an empty cell with a given pattern is worth to the colour that would make the pattern.
struct PatternWeights {
    std::int16_t toMove;   // To the evaluation, if it is that colour's turn.
    std::int16_t waiting;  // To the evaluation, if it is not.
    std::int16_t attack;   // To the move order, as a move of that colour.
    std::int16_t defence;  // To the move order, as a move of the other colour.
};

using WeightTable = std::array<PatternWeights, Pattern::kCodeCount>;

const WeightTable& weightsFor(Rule rule, Color color);

}  // namespace pentad::gomoku
