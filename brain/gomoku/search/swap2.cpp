#include "brain/gomoku/search/swap2.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "brain/gomoku/board/board.h"

namespace pentad::gomoku {
namespace {

constexpr int kProposalStones = 3;
constexpr std::int64_t kNodesOfAGlance = 9000;
constexpr int kDepthOfAGlance = 6;

// Each round keeps the more even of the candidates and looks deeper at them. A search that the
// clock has cut off says nothing, so then there is no answer.
std::optional<std::vector<Cell>> mostEvenOpening(Engine& engine, const Position& empty,
                                                 std::span<const int> rounds, const Limits& limits,
                                                 Random& random) {
    struct Candidate {
        std::vector<Cell> stones;
        int imbalance = 0;
    };
    std::vector<Candidate> candidates(rounds.front());
    for (Candidate& candidate : candidates)
        candidate.stones = randomOpening(empty.rule, empty.size, kProposalStones, random);
    for (const int count : rounds) {
        candidates.resize(count);
        for (Candidate& candidate : candidates) {
            const Position position = Position::after(candidate.stones, empty.rule, empty.size);
            const Limits share = shareOf(limits, count * int(rounds.size()));
            candidate.imbalance = std::abs(int(engine.search(position, share).score()));
            if (limits.isOutOfTime())
                return std::nullopt;
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::imbalance);
    }
    return candidates.front().stones;
}

// The opponent takes whichever side is better, so the best proposal is the most even one. A
// lopsided one loses the game, and so a glance of some milliseconds is taken under any limit.
std::vector<Cell> propose(Engine& engine, const Position& empty, const Limits& limits,
                          Random& random) {
    const auto atAGlance =
        mostEvenOpening(engine, empty, std::array{12, 3}, {.nodes = kNodesOfAGlance}, random);
    if (limits.nodes < 2 * kNodesOfAGlance ||
        limits.depth.value_or(kDepthOfAGlance) < kDepthOfAGlance)
        return *atAGlance;
    return mostEvenOpening(engine, empty, std::array{32, 8, 3}, limits, random)
        .value_or(*atAGlance);
}

}  // namespace

// Adding two stones would give the opponent the choice, which is never better than having it.
std::vector<Cell> decideSwap2(Engine& engine, const Position& position, const Limits& limits,
                              Random& random) {
    if (position.stones.empty())
        return propose(engine, position, limits, random);
    const SearchResult forWhite = engine.search(position, limits, {.stopsWhenForced = false});
    return forWhite.score() < Score::Draw ? std::vector<Cell>() : std::vector{forWhite.bestMove()};
}

std::vector<Cell> decideSwap2AtRandom(Engine& engine, const Position& position,
                                      const Limits& limits, Random& random) {
    if (position.stones.empty())
        return randomOpening(position.rule, position.size, kProposalStones, random);
    const int stones = random.below(position.stones.size() == kProposalStones ? 3 : 2);
    if (stones == 1)
        return {engine.search(position, limits).bestMove()};
    std::vector<Cell> near;
    for (const Square square : Board(position).cellsNearStones())
        near.push_back(square.cell());
    random.shuffle(std::span(near));
    near.resize(stones);
    return near;
}

}  // namespace pentad::gomoku
