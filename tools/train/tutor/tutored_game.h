#pragma once

#include "tools/train/tutor/choice.h"

namespace pentad::tutor {

// The tutor learns from the choices of a finished game. A pupil learns from the tutor's answers,
// and from the wins by fours, about which the tutor is never asked.
enum class Learner { Tutor, Pupil };

// One game of the tutor against itself.
class TutoredGame {
public:
    // `lessons` and `random` must outlive it.
    TutoredGame(const gomoku::Position& opening, Learner learner, Sheet& lessons, Random& random);

    // Takes the answer to its last question from the row, and plays on until it has written the
    // next one there. Returns false when the game is over, or its opening proves too lopsided.
    bool advance(const Sheet& questions, int row);

    bool hasBegun() const { return choice_.has_value(); }

private:
    struct Turn {
        std::vector<gomoku::Square> moves;  // None for a forced block.
        std::vector<float> policy;
        float winChance;
        float chanceOfMove;  // The one played, which may be a worse one.
    };

    bool isWorthPlaying();
    bool findQuestion();
    bool makeMove();
    void teachTurns();
    void teachWin(gomoku::Square four);

    Learner learner_;
    Sheet& lessons_;
    Random& random_;
    gomoku::Board board_;
    gomoku::TableEvaluator tables_;
    Tree tree_;
    bool isPlanted_ = false;
    std::optional<Choice> choice_;
    std::vector<Turn> turns_;
};

}  // namespace pentad::tutor
