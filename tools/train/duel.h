#pragma once

#include <filesystem>

#include "tools/train/selfplay.h"

namespace pentad::train {

struct DuelResult {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;
    double elo = 0;
    double error = 0;  // Half the width of the 95% interval, over game pairs.
};

// Plays `challenger` against the weights of `games` at equal nodes, from self-play's kind of
// openings, each with both colours. `games.out` keeps the results, so that the duel can resume.
// Nothing, if the time is up first.
std::optional<DuelResult> duel(const gomoku::SharedWeights& challenger,
                               const SelfPlayOptions& games, Progress& progress,
                               const std::function<bool()>& isTimeUp);

}  // namespace pentad::train
