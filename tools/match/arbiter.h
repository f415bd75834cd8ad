#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/match/game_result.h"
#include "tools/match/player.h"
#include "tools/match/schedule.h"

namespace pentad::match {

struct Seat {
    int engine;
    std::string name;
    Player* player;
};

using OnMove = std::function<void(const records::GameRecord& game)>;

// Referees one game. A player who forfeits it is dismissed.
GameResult playGame(const MatchSettings& settings, const Fixture& fixture, Seat black, Seat white,
                    const OnMove& onMove);

}  // namespace pentad::match
