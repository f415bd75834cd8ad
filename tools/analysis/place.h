#pragma once

#include <optional>

namespace pentad::analysis {

// Where in a file a position is. By default, at the end of the first game's main line.
struct Place {
    std::optional<int> game{};  // From 1.
    std::optional<int> ply{};
};

}  // namespace pentad::analysis
