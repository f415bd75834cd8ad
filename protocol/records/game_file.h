#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "protocol/records/reading.h"

// Games in psq, rec, SGF or lines of moves. There is at least one, and its main line is sound. An
// InputError names the line and the cause, also one that `onGame` throws.
namespace pentad::records {

// Errors and warnings name the file.
void readGames(const std::filesystem::path& path, Reading reading, const OnGame& onGame);
std::vector<GameRecord> readGames(const std::filesystem::path& path, const Reading& reading);

// A file's bytes in UTF-8: by the encoding that a game names, or else that of `reading`.
std::string decodeGames(std::string_view bytes, const Reading& reading);

// The file's name helps to tell the format, and may be empty.
void parseGames(std::string_view text, std::string_view name, const Reading& reading,
                const OnGame& onGame);

}  // namespace pentad::records
