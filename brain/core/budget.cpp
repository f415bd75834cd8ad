#include "brain/core/budget.h"

#include <algorithm>

namespace pentad {
namespace {

// The clock is read more often at the start, when any node may stall on a fresh page of the table.
constexpr std::int64_t kMostNodesBetweenChecks = 512;
constexpr std::int64_t kChecksPerDoubling = 64;

// Even "move now" gets a moment of search, which is enough not to blunder.
constexpr Milliseconds kShortestSearch{2};

// Pipes and the scheduler take time that the manager charges to us, and some allow no overrun.
constexpr Milliseconds kFixedMargin{25};
constexpr Milliseconds kLargestMargin{250};
constexpr int kMarginShare = 20;

// Kept back from the game clock, to pay for the instant moves of a very long game.
constexpr Milliseconds kGameReserve{250};
constexpr int kLargestShareOfGame = 6;

Milliseconds withMargin(Milliseconds time) {
    return time - std::min(kFixedMargin + time / kMarginShare, kLargestMargin);
}

}  // namespace

Milliseconds longestThinkingTime(const TimeControl& time) {
    Milliseconds longest = Milliseconds::max();
    if (time.turn)
        longest = withMargin(*time.turn);
    if (time.left) {
        const Milliseconds share = (*time.left - kGameReserve) / kLargestShareOfGame;
        longest = std::min({longest, share + time.increment, withMargin(*time.left) / 2});
    }
    return std::max(longest, kShortestSearch);
}

bool Limits::isOutOfTime() const {
    return timeSince(start) >= longestThinkingTime(time());
}

std::int64_t Budget::spend(std::int64_t nodes) {
    const std::int64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
    const std::int64_t nodesLeft =
        limits_.nodes.value_or(std::numeric_limits<std::int64_t>::max()) - total;
    if (nodesLeft <= 0 || limits_.isOutOfTime())
        stop();
    return std::clamp<std::int64_t>(std::min(nodesLeft, total / kChecksPerDoubling), 1,
                                    kMostNodesBetweenChecks);
}

}  // namespace pentad
