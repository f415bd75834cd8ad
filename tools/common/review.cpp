#include "tools/common/review.h"

#include <algorithm>
#include <array>

namespace pentad {
namespace {

// A mistake gives away this much of the chance to win. It decides the game if the player was
// still in it before, and never is again.
constexpr double kCostOfMistake = 0.15;
constexpr double kStillInTheGame = 0.25;

// How one side stands after the move under review.
struct Prospects {
    double chance = 0;
    double bestChanceLater = 0;
    bool winsByForce = false;

    void stepBack(double earlierChance, bool wonByForce) {
        *this = {earlierChance, std::max(bestChanceLater, earlierChance), wonByForce};
    }
};

void blame(Remark& remark, const SearchReport& best, const Prospects& after) {
    const double chance = winChanceOf(best);
    remark.chanceLost = std::max(chance - after.chance, 0.0);
    if (remark.chanceLost >= kCostOfMistake)
        remark.mistake = chance >= kStillInTheGame && after.bestChanceLater < kStillInTheGame
                             ? Remark::Mistake::Deciding
                             : Remark::Mistake::Costly;
    if (best.mate > 0 && !after.winsByForce)
        remark.missedWin = best.mate;
}

}  // namespace

void review(const Situation& game, int firstPly, Thinker& thinker, Question question,
            const std::function<void(const Remark&)>& onRemark) {
    question.lines = 2;  // With a second line the search goes on even where a move is forced.
    const auto end = game.end();
    const int last = end ? end->moveNumber : int(game.moves.size());
    std::array<Prospects, 2> sides;
    for (int ply = last; ply >= firstPly; --ply) {
        Remark remark{ply, 0};
        const int mover = int(game.after(ply).toMove());
        std::array<bool, 2> winsByForce{};
        if (end && ply == last) {
            constexpr std::array kBlacksPoints{1.0, 0.0, 0.5};
            remark.blacksChance = kBlacksPoints[int(end->outcome())];
            winsByForce = {remark.blacksChance == 1, remark.blacksChance == 0};
        } else {
            const SearchReport best = thinker.think(game.after(ply), question).front();
            remark.bestLine = best.variation;
            double chance = winChanceOf(best);
            winsByForce[mover] = best.mate > 0;
            winsByForce[1 - mover] = best.mate.value_or(0) < 0;
            if (ply < last && best.variation.front() == game.moves[ply])
                chance = sides[mover].chance;  // The later search saw the same line, but further.
            else if (ply < last)
                blame(remark, best, sides[mover]);
            remark.blacksChance = mover == 0 ? chance : 1 - chance;
        }
        if (question.isHurried())
            return;
        onRemark(remark);
        sides[0].stepBack(remark.blacksChance, winsByForce[0]);
        sides[1].stepBack(1 - remark.blacksChance, winsByForce[1]);
    }
}

}  // namespace pentad
