#pragma once

#include "tools/match/settings.h"
#include "tools/match/spsa.h"

namespace pentad::match {

// The one engine plays itself. `out` is needed.
struct TuneSettings : MatchSettings {
    std::vector<Parameter> parameters;
};

// Finds the values of INFO keys with which a brain plays best.
int tune(const TuneSettings& settings);

}  // namespace pentad::match
