#pragma once

#include <string>
#include <vector>

#include "tools/match/lineup.h"

namespace pentad::match {

// Starts each engine once, before any game: names it, and withdraws it if it cannot play. Returns
// warnings. Throws InputError if no match is left.
std::vector<std::string> callRoll(Lineup& lineup);

// Whether the engines that are not withdrawn still make a match.
bool canBePlayed(const Lineup& lineup);

}  // namespace pentad::match
