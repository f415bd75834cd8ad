#pragma once

#include "brain/core/random.h"
#include "brain/gomoku/search/engine.h"
#include "protocol/gomocup/settings.h"

namespace pentad::gomoku {

using gomocup::kFullStrength;
using gomocup::kWeakestLevel;

// Plays at a level below full strength. A weak player looks less far, and misjudges what it sees:
// its mistakes are moves that look reasonable. The move that it chooses comes first.
SearchResult searchAtLevel(int level, Engine& engine, const Position& position, Limits limits,
                           SearchOptions options, Random& random);

}  // namespace pentad::gomoku
