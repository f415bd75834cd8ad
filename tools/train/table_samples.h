#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "brain/gomoku/eval/table_weights.h"
#include "tools/train/lessons.h"

namespace pentad::train {

// The evaluation and a move's appeal are both sums of weights. A sample names those weights, by
// their place in a TableWeights that is read as one row of numbers.
enum class PatternRole { ToMove, Waiting, Attack, Defence };
int patternEntry(int side, int code, PatternRole role);
int tempoEntry(int side, int tempo);
int nearnessEntry(int side, int pliesAgo, int nearness);

struct Sample {
    struct Term {
        std::int32_t entry : 20;
        std::int32_t halves : 12;  // The weight counts this many times a half.
    };
    using Move = std::array<int, 4>;

    std::vector<Term> evaluation;  // Empty if the position has nothing to teach the evaluation.
    float winChance = 0;
    std::vector<Move> moves;  // Those that the search liked come first. May be empty.
    Shares shares{};
};

std::vector<Sample> samplesOf(const PlayedGame& game, double resultShare, Shard slice = {});

}  // namespace pentad::train
