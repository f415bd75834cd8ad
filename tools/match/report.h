#pragma once

#include <optional>
#include <string>

#include "tools/match/standings.h"

namespace pentad::match {

// One line: the score and Elo of the first engine against the others.
std::string scoreLine(const Standings& standings, const std::optional<Sprt>& sprt);

// The crosstable, with ratings and forfeits, for people or as JSON.
std::string report(const Standings& standings, const std::optional<Sprt>& sprt, bool asJson);

}  // namespace pentad::match
