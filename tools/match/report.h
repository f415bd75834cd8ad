#pragma once

#include <optional>
#include <string>

#include "tools/common/table.h"
#include "tools/match/ratings.h"

namespace pentad::match {

// The two parts of the report for people: the table, and the lines below it.
Table crosstable(const Standings& standings, Anchor anchor = {});
std::string remarks(const Standings& standings);

// One line: the score and Elo of the first engine against the others.
std::string scoreLine(const Standings& standings, const std::optional<Sprt>& sprt);

// Ratings and forfeits, as JSON or for people: the crosstable if that fits the terminal, and
// otherwise the ranking.
std::string report(const Standings& standings, const std::optional<Sprt>& sprt, bool asJson,
                   Anchor anchor = {});

}  // namespace pentad::match
