#pragma once

#include <optional>
#include <string_view>

namespace pentad::client {

// What a brain has said about its move, as far as it has. The score is its own side's, in its own
// units.
struct Assessment {
    std::optional<int> depth{};
    std::optional<int> eval{};
    std::optional<int> mate{};  // Instead of an eval; negative when losing.

    // Takes what a line such as `depth 12-20 eval +45` or `Depth: 9 | Score: -M6` gives.
    void read(std::string_view line);

    // `+45` or `-M6`. Anything else changes nothing.
    void readScore(std::string_view text);

    bool operator==(const Assessment&) const = default;
};

}  // namespace pentad::client
