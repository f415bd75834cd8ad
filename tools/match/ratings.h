#pragma once

#include <optional>
#include <vector>

#include "tools/match/standings.h"

namespace pentad::match {

struct Rating {
    double elo = 0;    // Relative to the first engine.
    double error = 0;  // Half the width of the 95% interval.
};

// The ratings under which every engine's expected score is its real one. The error comes from the
// spread of the game pairs; for two engines it is the usual pentanomial one. A clean sweep counts
// as if one game had been drawn. An engine that no games connect with the first has no rating.
std::vector<std::optional<Rating>> fitRatings(const Standings& standings);

}  // namespace pentad::match
