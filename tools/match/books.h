#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/match/settings.h"
#include "tools/match/symmetry.h"

namespace pentad::match {

// The text of openings/NAME.txt, compiled in; empty if there is no such book.
std::string_view builtInBook(std::string_view name);

struct Book {
    std::vector<Opening> openings;  // In the order of play, and no more than the match needs.
    std::string identity;           // Changes when a user's file does.
    std::string warning{};
};

// Throws InputError, with file and line, for an opening that cannot be played.
Book chooseBook(const MatchSettings& settings);

}  // namespace pentad::match
