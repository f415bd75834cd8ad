#pragma once

#include "tools/match/settings.h"

namespace pentad::match {

// Plays the games that are still to be played and prints the crosstable.
int runMatch(const MatchSettings& wanted);

}  // namespace pentad::match
