#include "brain/tictactoe/game.h"

#include <algorithm>

namespace pentad::tictactoe {
namespace {

constexpr int kLargestGuess = 5000;
constexpr int kPromiseOfBlock = 1 << 24;

Bounds exactly(Score score) {
    return {score, score};
}

}  // namespace

Bounds PlainGame::knownBounds() const {
    if (lastMoveWon())
        return exactly(lossIn(0));
    return emptyCount() == 0 ? exactly(Score::Draw) : Bounds::unknown();
}

Score PlainGame::evaluate() const {
    const int lead = prospects(sideToMove()).worth - prospects(1 - sideToMove()).worth;
    return Score(std::clamp(lead / 4, -kLargestGuess, kLargestGuess));
}

void PlainGame::listMoves(std::vector<int>& moves) const {
    moves.clear();
    for (int cell = 1; cell <= size().area(); ++cell)
        if (isEmpty(cell))
            moves.push_back(cell);
}

int PlainGame::promise(int move) const {
    const int us = sideToMove();
    return 5 * gain(move, us) + 4 * gain(move, 1 - us) +
           kPromiseOfBlock * (2 * int(wins(move, us)) + int(wins(move, 1 - us)));
}

Bounds InformedGame::knownBounds() const {
    if (lastMoveWon() || emptyCount() == 0)
        return PlainGame::knownBounds();
    const int us = sideToMove();
    if (prospects(us).oneShort > 0)
        return exactly(winIn(1));
    return {canBeHeld(1 - us) ? Score::Draw : lossIn(2), canBeHeld(us) ? Score::Draw : winIn(3)};
}

void InformedGame::listMoves(std::vector<int>& moves) const {
    PlainGame::listMoves(moves);
    const int us = sideToMove();
    const auto keep = [&](auto matters) {
        if (std::ranges::none_of(moves, matters))
            return false;
        std::erase_if(moves, [&](int move) { return !matters(move); });
        return true;
    };
    if (keep([&](int move) { return wins(move, us); }) ||
        keep([&](int move) { return wins(move, 1 - us); }))
        return;
    keep([&](int move) { return gain(move, us) > 0 || gain(move, 1 - us) > 0; });
}

}  // namespace pentad::tictactoe
