#pragma once

#include "tools/common/thinker.h"

namespace pentad {

// What a review says of the position after `ply` moves, and of the move that was played in it.
struct Remark {
    enum class Mistake { None, Costly, Deciding };

    int ply;
    double blacksChance;
    std::vector<Cell> bestLine{};  // Empty where the game is over.
    Mistake mistake = Mistake::None;
    double chanceLost = 0;

    // The plies of a forced win along the best line, if none was found after the move.
    std::optional<int> missedWin = std::nullopt;
};

// For each position.
constexpr std::int64_t kNodesOfAReview = 150'000;
constexpr Milliseconds kTimeOfAReview{1000};

// Goes through a game from its end to `firstPly`, so that each search profits from the one after
// it. `question` gives the limits of each, and the review stops once that is hurried.
void review(const Situation& game, int firstPly, Thinker& thinker, Question question,
            const std::function<void(const Remark&)>& onRemark);

}  // namespace pentad
