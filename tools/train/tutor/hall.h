#pragma once

#include <deque>

#include "tools/train/opening_draw.h"
#include "tools/train/tutor/tutored_game.h"

namespace pentad::tutor {

// A game for each row of `questions`, all played at once. Each is followed by another.
class Hall {
public:
    // The sheets must outlive it.
    Hall(const Sheet& questions, Sheet& lessons, Learner learner, std::uint64_t seed);

    // Takes the tutor's answers, and puts the next questions in their place. Returns how many games
    // have ended.
    int advance(int threads);

private:
    struct Seat {
        Random random;
        gomoku::Rule rule{};
        std::optional<train::OpeningDraw> draw{};
        std::optional<TutoredGame> game{};
    };

    bool advance(Seat& seat, int row);

    const Sheet& questions_;
    Sheet& lessons_;
    Learner learner_;
    std::deque<Seat> seats_;
};

}  // namespace pentad::tutor
