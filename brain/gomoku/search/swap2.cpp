#include "brain/gomoku/search/swap2.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "brain/gomoku/board/board.h"

namespace pentad::gomoku {
namespace {

constexpr int kProposalStones = 3;
constexpr std::int64_t kNodesOfAGlance = 15'000;
constexpr int kDepthOfAGlance = 6;

// Each round keeps the more even of the candidates and looks deeper at them. A search that the
// clock has cut off says nothing, so then there is no answer.
std::optional<std::vector<Cell>> mostEvenOpening(const Deliberation& deliberation,
                                                 const Position& empty, std::span<const int> rounds,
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
            const Score score = deliberation.search(position, count * int(rounds.size())).score();
            candidate.imbalance = std::abs(int(score)) + candidate.imbalance / 2;
            if (deliberation.limits.isOutOfTime())
                return std::nullopt;
        }
        std::ranges::stable_sort(candidates, {}, &Candidate::imbalance);
    }
    return candidates.front().stones;
}

// The opponent takes whichever side is better, so the best proposal is the most even one. A
// lopsided one loses the game, and so a glance of some milliseconds is taken under any limit.
std::vector<Cell> propose(const Deliberation& deliberation, const Position& empty, Random& random) {
    const Limits& limits = deliberation.limits;
    const Deliberation glance{
        deliberation.engine, deliberation.weights, {.nodes = kNodesOfAGlance}};
    const auto atAGlance = mostEvenOpening(glance, empty, std::array{24, 6, 2}, random);
    if (limits.nodes < 2 * kNodesOfAGlance ||
        limits.depth.value_or(kDepthOfAGlance) < kDepthOfAGlance)
        return *atAGlance;
    return mostEvenOpening(deliberation, empty, std::array{32, 8, 3}, random).value_or(*atAGlance);
}

}  // namespace

// Adding two stones would give the opponent the choice, which is never better than having it.
std::vector<Cell> decideSwap2(const Deliberation& deliberation, const Position& position,
                              Random& random) {
    if (position.stones.empty())
        return propose(deliberation, position, random);
    const SearchResult forWhite = deliberation.search(position);
    return forWhite.score() < Score::Draw ? std::vector<Cell>() : std::vector{forWhite.bestMove()};
}

std::vector<Cell> decideSwap2AtRandom(const Deliberation& deliberation, const Position& position,
                                      Random& random) {
    if (position.stones.empty())
        return randomOpening(position.rule, position.size, kProposalStones, random);
    const int stones = random.below(position.stones.size() == kProposalStones ? 3 : 2);
    if (stones == 1)
        return {deliberation.search(position).bestMove()};
    std::vector<Cell> near;
    for (const Square square : Board(position).cellsNearStones())
        near.push_back(square.cell());
    random.shuffle(std::span(near));
    near.resize(stones);
    return near;
}

}  // namespace pentad::gomoku
