#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/records/game_record.h"

namespace pentad::records {

bool looksLikeSgf(std::string_view text);

// The main line of each game tree. A tree without SZ is on a board of `size`.
std::vector<GameRecord> parseSgf(std::string_view text, BoardSize size);
std::string toSgf(const GameRecord& game);

}  // namespace pentad::records
