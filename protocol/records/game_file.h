#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "protocol/records/game_tree.h"

namespace pentad::records {

// One game a line, in pos or offset notation. A title line and `#` comments are passed over.
std::vector<GameRecord> parseMoveLists(std::string_view text, BoardSize size);

// The games of a psq, rec, SGF or move-list file; there is at least one. `size` serves the formats
// that store none. Throws an InputError that names the file, the line and the cause.
std::vector<GameRecord> readGames(const std::filesystem::path& path, BoardSize size);

// The same for a file's text, with all variations and comments. The extension, such as `.psq`, may
// be empty.
std::vector<GameTree> parseGameTrees(std::string_view text, const std::string& extension,
                                     BoardSize size);

}  // namespace pentad::records
