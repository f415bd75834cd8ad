#pragma once

#include <optional>
#include <string>

#include "tools/common/table.h"
#include "tools/match/ratings.h"

namespace pentad::match {

// The report for people, in its parts.
struct Overview {
    Table table;  // The crosstable if that fits the terminal, and otherwise the ranking.
    std::string remarks;
};

Overview overview(const Standings& standings, Anchor anchor = {});

// One line: the score and Elo of the first engine against the others.
std::string scoreLine(const Standings& standings, const std::optional<Sprt>& sprt);

// Ratings and forfeits, as JSON or for people.
std::string report(const Standings& standings, const std::optional<Sprt>& sprt, bool asJson,
                   Anchor anchor = {});

}  // namespace pentad::match
