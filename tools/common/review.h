#pragma once

#include "tools/common/thinker.h"

namespace pentad {

// What a review says of the position after `ply` moves, and of the move that was played in it.
struct Remark {
    enum class Mistake { None, Costly, Deciding };

    int ply;
    double blacksChance;
    std::optional<Cell> best = std::nullopt;
    Mistake mistake = Mistake::None;
};

// Goes through a game from its end, so that each search profits from the one after it. It stops
// once `isCancelled`.
void review(const Situation& game, Thinker& thinker, const std::function<bool()>& isCancelled,
            const std::function<void(const Remark&)>& onRemark);

}  // namespace pentad
