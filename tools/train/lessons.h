#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "brain/gomoku/board/board.h"
#include "tools/common/shard.h"
#include "tools/train/played_game.h"

namespace pentad::train {

// How much of the search's trust each of the first few moves deserves. The shares add up to one.
using Shares = std::array<float, 4>;

// What one position has to teach.
struct Lesson {
    std::optional<float> winChance;     // For the side to move.
    std::vector<gomoku::Square> moves;  // Those that the search liked come first. May be empty.
    Shares shares{1};
};

// How much a position's value owes to what came after its search.
struct Hindsight {
    double resultShare = 0;  // Of the game's result, for the game's own positions.

    // Looks further ahead, and corrects the side lines too. Such values are truer but noisier: they
    // improve a network that already knows what its searches say, and slow one that does not.
    bool isLong = false;
};

// Plays the game and its side lines on `board`, which must be empty, and stops at each position
// that teaches something and belongs to `slice`.
void forEachLesson(const PlayedGame& game, Hindsight hindsight, Shard slice, gomoku::Board& board,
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

    // Replaces each logit with the slope by it.
    void addPolicy(std::span<float> logits, const Shares& shares);

    Loss mean() const;

private:
    Loss sum_;
    int values_ = 0;
    int policies_ = 0;
};

}  // namespace pentad::train
