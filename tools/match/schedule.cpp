#include "tools/match/schedule.h"

#include <algorithm>

#include "brain/core/random.h"

namespace pentad::match {

Schedule::Schedule(const MatchSettings& settings, std::vector<Opening> openings,
                   std::vector<Stage> stages)
    : settings_(settings), openings_(std::move(openings)) {
    stages.push_back({int(settings.engines.size()), kUntilVerdict});
    Stage before{0, 0};
    for (const Stage& stage : stages) {
        addBlock(0, before.rounds, before.engines, stage.engines);
        addBlock(before.rounds, stage.rounds, 0, stage.engines);
        before = stage;
    }
}

void Schedule::addBlock(std::int64_t firstRound, std::int64_t endRound, int firstNewEngine,
                        int engines) {
    Block block{
        blocks_.empty() ? 0 : blocks_.back().endPair(), firstRound, endRound - firstRound, {}};
    for (int first = 0; first < (settings_.isGauntlet ? 1 : engines); ++first)
        for (int second = std::max(first + 1, firstNewEngine); second < engines; ++second)
            block.pairings.emplace_back(first, second);
    if (block.endPair() > block.firstPair)
        blocks_.push_back(std::move(block));
}

std::optional<Fixture> Schedule::from(std::int64_t index) const {
    for (const Block& block : blocks_) {
        for (index = std::max(index, 2 * block.firstPair); index < 2 * block.endPair(); ++index) {
            const std::int64_t pair = index / 2;
            const std::int64_t round = block.roundOf(pair);
            if (2 * round >= *settings_.games)
                break;
            if (!settings_.shard.owns(pair) || 2 * round + index % 2 >= *settings_.games)
                continue;

            auto [black, white] =
                block.pairings[(pair - block.firstPair) % std::ssize(block.pairings)];
            if (index % 2 == 1)
                std::swap(black, white);
            const BoardSize size = settings_.variant.size();
            const int symmetry =
                settings_.transforms ? Random(settings_.seed, round).below(symmetryCount(size)) : 0;
            return Fixture{index, black, white,
                           transformed(openings_[round % openings_.size()], symmetry, size)};
        }
    }
    return std::nullopt;
}

std::int64_t Schedule::roundOf(std::int64_t index) const {
    for (const Block& block : blocks_)
        if (index / 2 < block.endPair())
            return block.roundOf(index / 2);
    throw InputError("game {} is not one of this match", index + 1);
}

// With an odd number of games, the pairs of the last round have only their first game.
std::int64_t Schedule::gameCount(const std::function<bool(int engine)>& plays) const {
    const auto ownPairsBefore = [shard = settings_.shard](std::int64_t pair) {
        return (pair - shard.number + shard.count) / shard.count;
    };
    std::int64_t count = 0;
    for (const Block& block : blocks_) {
        const std::int64_t pairings = std::ssize(block.pairings);
        const std::int64_t playing = std::ranges::count_if(block.pairings, [&](auto pairing) {
            return plays(pairing.first) && plays(pairing.second);
        });
        for (const std::int64_t endRound : {*settings_.games / 2, (*settings_.games + 1) / 2}) {
            const std::int64_t rounds =
                std::clamp<std::int64_t>(endRound - block.firstRound, 0, block.rounds);
            count += (ownPairsBefore(block.firstPair + rounds * pairings) -
                      ownPairsBefore(block.firstPair)) *
                     playing / pairings;
        }
    }
    return count;
}

}  // namespace pentad::match
