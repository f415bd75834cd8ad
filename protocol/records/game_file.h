#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "protocol/records/game_record.h"

namespace pentad::records {

// One game a line, in pos or offset notation. A title line and `#` comments are passed over.
std::vector<GameRecord> parseMoveLists(std::string_view text, BoardSize size);

// The games of a psq, rec, SGF or move-list file; there is at least one. `size` serves the formats
// that store none. Throws an InputError that names the file, the line and the cause.
std::vector<GameRecord> readGames(const std::filesystem::path& path, BoardSize size);

}  // namespace pentad::records
