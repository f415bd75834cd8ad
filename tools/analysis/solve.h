#pragma once

#include <string>

#include "tools/analysis/place.h"
#include "tools/common/variant.h"

namespace pentad::analysis {

struct SolveOptions {
    std::string position;
    Place place;
    std::string encoding;
    Variant variant;
    Milliseconds time{10'000};
    bool onlyFours = false;
    std::string weights;  // A file; by default, the built-in ones.
    bool json = false;
};

int solve(const SolveOptions& options);

}  // namespace pentad::analysis
