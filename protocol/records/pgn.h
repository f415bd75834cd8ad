#pragma once

#include <cstdint>
#include <string>

#include "protocol/records/game_record.h"

namespace pentad::records {

// The names and the result, without moves, for rating programs. `1-0` means that White won.
std::string toPgn(const GameRecord& game, std::int64_t round);

}  // namespace pentad::records
