#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tools/match/settings.h"
#include "tools/match/symmetry.h"

namespace pentad::match {

struct Fixture {
    std::int64_t index;
    int black;  // In Swap2, the engine that proposes the opening.
    int white;
    Opening opening;
};

// Which game is which. It follows from the settings alone, so every shard and every resumed run
// agrees. In each round, every pairing plays the round's opening with both colours.
class Schedule {
public:
    Schedule(const MatchSettings& settings, std::vector<Opening> openings);

    // The first game of this shard whose index is at least `index`.
    std::optional<Fixture> from(std::int64_t index) const;

    // The games of this shard.
    std::int64_t gameCount() const;

private:
    const MatchSettings& settings_;
    std::vector<Opening> openings_;
    std::vector<std::pair<int, int>> pairings_;
};

}  // namespace pentad::match
