#pragma once

#include <optional>
#include <vector>

#include "tools/match/standings.h"

namespace pentad::match {

struct Rating {
    double elo = 0;
    double error = 0;  // Half the width of the 95% interval; 0 only for the anchor.
};

// What is rated 0: by default the first engine that has a rating.
struct Anchor {
    std::optional<int> engine{};
    bool isAverage = false;
};

// The ratings under which every engine's expected score is its real one. The error comes from the
// spread of the game pairs; for two engines it is the usual pentanomial one. Where that would put
// engines infinitely far from the rest, it counts as if one of the games between them had been
// drawn. An engine has no rating unless more than one game connects it with the anchor.
std::vector<std::optional<Rating>> fitRatings(const Standings& standings, Anchor anchor = {});

}  // namespace pentad::match
