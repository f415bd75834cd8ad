#include "tools/match/standings.h"

#include <algorithm>
#include <numeric>

namespace pentad::match {

using records::Outcome;

Tally& Tally::operator+=(const Tally& other) {
    return *this = {wins + other.wins, draws + other.draws, losses + other.losses};
}

int Standings::addEngine(const std::string& name) {
    const auto number = std::size_t(std::ranges::find(names_, name) - names_.begin());
    if (number == names_.size()) {
        names_.push_back(name);
        forfeits_.emplace_back();
        withdrawals_.emplace_back();
    }
    return int(number);
}

void Standings::add(const GameResult& game, int run) {
    const Outcome outcome = *game.record.outcome;
    const int forBlack = outcome == Outcome::Draw ? 1 : outcome == Outcome::BlackWins ? 2 : 0;
    byColor_.add(forBlack);
    if (game.forfeit)
        ++forfeits_[forBlack == 0 ? game.black : game.white][int(*game.forfeit)];

    Encounter& encounter = encounters_[std::minmax(game.black, game.white)];
    const int halfPoints = game.black < game.white ? forBlack : 2 - forBlack;
    encounter.games.add(halfPoints);
    const auto [other, isFirst] =
        unpaired_.try_emplace({run, game.index / 2}, FirstOfPair{halfPoints, outcome});
    if (isFirst)
        return encounter.singles.add(halfPoints);

    const FirstOfPair first = other->second;
    unpaired_.erase(other);
    encounter.singles.add(first.halfPoints, -1);
    ++encounter.pairs[first.halfPoints + halfPoints];
    ++pairs_;
    oneColorPairs_ += int(outcome == first.outcome && outcome != Outcome::Draw);
}

Tally Standings::total(int engine) const {
    Tally sum;
    for (int other = 0; other < int(names_.size()); ++other)
        sum += between(engine, other).games;
    return sum;
}

std::int64_t Standings::forfeitCount(int engine) const {
    return std::accumulate(forfeits_[engine].begin(), forfeits_[engine].end(), std::int64_t{0});
}

Encounter Standings::between(int first, int second) const {
    const auto found = encounters_.find(std::minmax(first, second));
    if (found == encounters_.end())
        return {};
    Encounter encounter = found->second;
    if (first > second) {
        std::ranges::reverse(encounter.pairs);
        return {encounter.games.reversed(), encounter.pairs, encounter.singles.reversed()};
    }
    return encounter;
}

}  // namespace pentad::match
