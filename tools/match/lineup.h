#pragma once

#include <optional>
#include <vector>

#include "tools/match/books.h"
#include "tools/match/match_folder.h"

namespace pentad::match {

// A run's engines, fitted to those that its folder already knows.
struct Lineup {
    // Its engines have their places in the folder. One that is no longer given keeps its place,
    // with nothing in it, and is withdrawn.
    MatchSettings settings;
    Header header;           // An engine that has not played has no name yet.
    std::vector<int> order;  // The places, as the report lists them.
};

// For the settings whose defaults depend on the kind of match or on the version that began it.
void takeDefaults(const Past& past, MatchSettings& settings);

// Throws InputError, and names the difference, if old and new games could not be compared.
Lineup lineUp(const MatchSettings& settings, const Book& book, const std::optional<Past>& past);

}  // namespace pentad::match
