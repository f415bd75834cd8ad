#include "tools/train/tutor/hall.h"

namespace pentad::tutor {
namespace {

using namespace gomoku;

// On any other board than this, only freestyle is played. Caro's games are the longest.
constexpr int kUsualWidth = 15;
constexpr std::array kRuleMix{Rule::Freestyle, Rule::Freestyle, Rule::Freestyle,   Rule::Standard,
                              Rule::Standard,  Rule::Standard,  Rule::Standard,    Rule::Renju,
                              Rule::Renju,     Rule::Renju,     Rule::Renju,       Rule::Renju,
                              Rule::Caro,      Rule::Caro,      Rule::CaroOverline};

}  // namespace

Hall::Hall(const Sheet& questions, Sheet& lessons, Learner learner, std::uint64_t seed)
    : questions_(questions), lessons_(lessons), learner_(learner) {
    for (int row = 0; row < questions.rows; ++row)
        seats_.emplace_back(Random(seed, row));
}

int Hall::advance(int threads) {
    int ended = 0;
#pragma omp parallel for num_threads(threads) schedule(dynamic, 8) reduction(+ : ended)
    for (int row = 0; row < questions_.rows; ++row)
        ended += int(advance(seats_[row], row));
    return ended;
}

bool Hall::advance(Seat& seat, int row) {
    const BoardSize size = BoardSize::square(questions_.width);
    bool hasEnded = false;
    while (!seat.game || !seat.game->advance(questions_, row)) {
        if (!seat.game || seat.game->hasBegun()) {
            hasEnded = seat.game.has_value();
            seat.rule = size.width == kUsualWidth ? kRuleMix[seat.random.below(kRuleMix.size())]
                                                  : Rule::Freestyle;
            seat.draw.emplace(seat.rule, size, seat.random);
        }
        seat.game.emplace(Position::after(seat.draw->next(seat.random), seat.rule, size), learner_,
                          lessons_, seat.random);
    }
    return hasEnded;
}

}  // namespace pentad::tutor
