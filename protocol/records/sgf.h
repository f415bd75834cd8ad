#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/records/reading.h"

// SGF counts rows from the top, and a cell's name counts them from the bottom.
namespace pentad::records {

bool looksLikeSgf(std::string_view text);

// A file's bytes, cut where a game begins that names its encoding.
struct EncodedPart {
    std::string_view bytes;
    std::string_view encoding;  // Its `CA`, or empty.
};
std::vector<EncodedPart> splitByEncoding(std::string_view bytes);

// The text is UTF-8 by now, whatever its `CA` says. A value that makes no sense is kept as an
// unknown property, unless it is a stone of the main line.
void parseSgf(std::string_view text, const Reading& reading, const OnGame& onGame);

std::string toSgf(const GameRecord& game);

}  // namespace pentad::records
