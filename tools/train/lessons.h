#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "brain/gomoku/board/board.h"
#include "tools/train/played_game.h"

namespace pentad::train {

// What one position of a game has to teach.
struct Lesson {
    std::optional<float> winChance;     // For the side to move.
    std::vector<gomoku::Square> moves;  // The one that the search chose comes first. May be empty.
};

// Plays the game on `board`, which must be empty, and stops at each position that teaches
// something. `resultShare` is the weight of the game's result beside the search's score.
void forEachLesson(const PlayedGame& game, double resultShare, gomoku::Board& board,
                   const std::function<void(const Lesson&)>& learn);

// Mean cross-entropies.
struct Loss {
    double value = 0;
    double policy = 0;
};

// Adds up cross-entropies, and gives their slopes.
class LossSum {
public:
    // Returns the slope by the logit.
    float addValue(float logit, float winChance);

    // The first move is the right one. Replaces each logit with the slope by it.
    void addPolicy(std::span<float> logits);

    Loss mean() const;

private:
    Loss sum_;
    int values_ = 0;
    int policies_ = 0;
};

}  // namespace pentad::train
