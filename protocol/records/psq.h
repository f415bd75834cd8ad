#pragma once

#include <string>
#include <string_view>

#include "protocol/records/reading.h"

// Piskvork's game files.
namespace pentad::records {

// What only psq has a place for is kept in properties of the first node, whose names start so.
constexpr std::string_view kPsqProperty = "PSQ";

bool looksLikePsq(std::string_view text);
GameRecord parsePsq(std::string_view text, const Reading& reading = {});

// It holds the game's plain line.
std::string toPsq(const GameRecord& game);

// The older .rec form: two names, then moves counted from 0, on a 20x20 board. The file's name,
// without its extension, may tell who began.
GameRecord parseRec(std::string_view text, std::string_view stem);

}  // namespace pentad::records
