#include "tools/common/review.h"

#include <algorithm>
#include <array>

namespace pentad {
namespace {

constexpr std::int64_t kNodesPerPosition = 150'000;
constexpr Milliseconds kLongestLook{1000};

// A mistake gives away this much of the chance to win. It decides the game if the player was
// still in it before, and never is again.
constexpr double kCostOfMistake = 0.15;
constexpr double kStillInTheGame = 0.25;

}  // namespace

void review(const Situation& game, Thinker& thinker, const std::function<bool()>& isCancelled,
            const std::function<void(const Remark&)>& onRemark) {
    const auto end = game.end();
    const int last = end ? end->moveNumber : int(game.moves.size());
    std::array<double, 2> chancesAfter{};  // For Black and for White.
    std::array<double, 2> bestLater{};
    for (int ply = last; ply >= 0; --ply) {
        Remark remark{ply, 0};
        const int mover = int(game.after(ply).toMove());
        if (end && ply == last) {
            constexpr std::array kBlacksPoints{1.0, 0.0, 0.5};
            remark.blacksChance = kBlacksPoints[int(end->outcome())];
        } else {
            // With a second line the search goes on even where a move is forced.
            const auto line = thinker
                                  .think(game.after(ply), {.lines = 2,
                                                           .time = {kLongestLook},
                                                           .nodes = kNodesPerPosition,
                                                           .isHurried = isCancelled})
                                  .front();
            remark.best = line.variation.front();
            double chance = winChanceOf(line);
            if (ply < last && remark.best == game.moves[ply])
                chance = chancesAfter[mover];  // The later search saw the same line, but further.
            else if (ply < last && chance - chancesAfter[mover] >= kCostOfMistake)
                remark.mistake = chance >= kStillInTheGame && bestLater[mover] < kStillInTheGame
                                     ? Remark::Mistake::Deciding
                                     : Remark::Mistake::Costly;
            remark.blacksChance = mover == 0 ? chance : 1 - chance;
        }
        if (isCancelled())
            return;
        onRemark(remark);
        chancesAfter = {remark.blacksChance, 1 - remark.blacksChance};
        bestLater = {std::max(bestLater[0], chancesAfter[0]),
                     std::max(bestLater[1], chancesAfter[1])};
    }
}

}  // namespace pentad
