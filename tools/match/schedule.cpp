#include "tools/match/schedule.h"

#include "brain/core/random.h"

namespace pentad::match {

Schedule::Schedule(const MatchSettings& settings, std::vector<Opening> openings)
    : settings_(settings), openings_(std::move(openings)) {
    const int engines = int(settings.engines.size());
    for (int first = 0; first < (settings.isGauntlet ? 1 : engines); ++first)
        for (int second = first + 1; second < engines; ++second)
            pairings_.emplace_back(first, second);
}

std::optional<Fixture> Schedule::from(std::int64_t index) const {
    const auto pairings = std::int64_t(pairings_.size());
    for (;; ++index) {
        const std::int64_t pair = index / 2;
        const std::int64_t round = pair / pairings;
        if (2 * round >= *settings_.games)
            return std::nullopt;
        if (!settings_.shard.owns(pair) || 2 * round + index % 2 >= *settings_.games)
            continue;

        auto [black, white] = pairings_[pair % pairings];
        if (index % 2 == 1)
            std::swap(black, white);
        const BoardSize size = settings_.variant.size();
        const int symmetry =
            settings_.transforms ? Random(settings_.seed, round).below(symmetryCount(size)) : 0;
        return Fixture{index, black, white,
                       transformed(openings_[round % openings_.size()], symmetry, size)};
    }
}

// With an odd number of games, the pairs of the last round have only their first game.
std::int64_t Schedule::gameCount() const {
    const auto [number, count] = settings_.shard;
    const auto ownPairsIn = [&, first = number - 1, step = count](std::int64_t rounds) {
        return (rounds * std::int64_t(pairings_.size()) - first + step - 1) / step;
    };
    return ownPairsIn(*settings_.games / 2) + ownPairsIn((*settings_.games + 1) / 2);
}

}  // namespace pentad::match
