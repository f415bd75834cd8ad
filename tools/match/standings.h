#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/match/game_result.h"
#include "tools/match/sprt.h"

namespace pentad::match {

struct Tally {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    std::int64_t games() const { return wins + draws + losses; }
    double points() const { return double(wins) + double(draws) / 2; }
    Tally reversed() const { return {losses, draws, wins}; }
    void add(int halfPoints, int count = 1) {
        (halfPoints == 2 ? wins : halfPoints == 1 ? draws : losses) += count;
    }
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

// All games between two engines, as the first of them sees it.
struct Encounter {
    Tally games;
    Pentanomial pairs{};
    Tally singles;  // The games whose pair is not complete.
};

// The counts of any number of games, in memory that does not grow with them.
class Standings {
public:
    using Forfeits = std::array<std::int64_t, client::kFaultNames.size()>;

    // Returns the engine's number. A known name keeps its number.
    int addEngine(const std::string& name);

    void withdraw(int engine, const std::string& cause) { withdrawals_[engine] = cause; }

    // Games of different runs are never a pair.
    void add(const GameResult& game, int run = 0);

    const std::vector<std::string>& names() const { return names_; }
    std::int64_t games() const { return byColor_.games(); }
    Tally total(int engine) const;
    Encounter between(int first, int second) const;
    const Forfeits& forfeits(int engine) const { return forfeits_[engine]; }
    std::int64_t forfeitCount(int engine) const;
    const std::optional<std::string>& withdrawal(int engine) const { return withdrawals_[engine]; }

    const Tally& forBlack() const { return byColor_; }
    std::int64_t pairs() const { return pairs_; }
    std::int64_t pairsWonTwiceByOneColor() const { return oneColorPairs_; }

private:
    struct FirstOfPair {
        int halfPoints;
        records::Outcome outcome;
    };

    std::vector<std::string> names_;
    std::vector<Forfeits> forfeits_;
    std::vector<std::optional<std::string>> withdrawals_;
    std::map<std::pair<int, int>, Encounter> encounters_;  // The lower number first.
    std::map<std::pair<int, std::int64_t>, FirstOfPair> unpaired_;
    Tally byColor_;
    std::int64_t pairs_ = 0;
    std::int64_t oneColorPairs_ = 0;
};

}  // namespace pentad::match
