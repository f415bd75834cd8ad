#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/match/sprt.h"

namespace pentad::match {

struct RateOptions {
    std::vector<std::string> folders;
    std::optional<Sprt> sprt;
    SprtTerms sprtTerms;
    std::string anchor;  // An engine's name, `average`, or empty for the first engine.
    std::string format;  // csv, html, or empty for the terminal.
    bool json = false;
};

// Engines of the same name are one engine. A game that is in two folders counts once.
int rate(const RateOptions& options);

}  // namespace pentad::match
