#pragma once

#include <string>
#include <string_view>

#include "protocol/records/game_record.h"

// Piskvork's game files.
namespace pentad::records {

bool looksLikePsq(std::string_view text);
GameRecord parsePsq(std::string_view text);
std::string toPsq(const GameRecord& game);

// The older .rec form: two names, then moves counted from 0, on a 20x20 board.
GameRecord parseRec(std::string_view text);

}  // namespace pentad::records
