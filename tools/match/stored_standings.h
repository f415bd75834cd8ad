#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "tools/match/standings.h"

namespace pentad::match {

// The match itself, or the shards in its folder, as far as they have begun.
std::vector<std::string> matchesIn(const std::filesystem::path& path);

// Of match folders or results files together. Engines of the same name are one engine, and a game
// that is in two folders counts once.
Standings readStandings(
    const std::vector<std::string>& folders,
    const std::function<void(const GameResult&, std::size_t fingerprint)>& onGame,
    const std::function<void(const std::string&)>& warn);

}  // namespace pentad::match
