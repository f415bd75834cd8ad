#pragma once

#include "brain/core/random.h"
#include "brain/gomoku/search/engine.h"

namespace pentad::gomoku {

// Plays at a level below full strength. A weak player looks less far, and misjudges what it sees:
// its mistakes are moves that look reasonable. The move that it chooses comes first.
SearchResult searchAtLevel(int level, Engine& engine, const Position& position, Limits limits,
                           SearchOptions options, Random& random);

}  // namespace pentad::gomoku
