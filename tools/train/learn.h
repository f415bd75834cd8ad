#pragma once

#include <optional>
#include <string>

#include "tools/train/selfplay.h"

namespace pentad::train {

struct LearnOptions {
    std::string dir;
    std::optional<double> hours;
    std::optional<int> generations;  // In all, those of earlier runs included.

    // `games` is the number of new ones for a generation, and `weights` start a new folder.
    SelfPlayOptions selfPlay{.games = 20'000, .nodes = 2500};
    std::size_t window = 100'000;
    int epochs = 1;
    std::int64_t matchGames = 1000;
    bool json = false;
};

// Self-play, training, a match against the best network so far, promotion, and again. All that it
// knows is in the folder, where each step either is whole or can be taken up again.
int learn(const LearnOptions& options);

}  // namespace pentad::train
