#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "brain/gomoku/eval/network_shape.h"
#include "brain/gomoku/eval/table_weights.h"

namespace pentad::gomoku {

// The content of a weights file (docs/formats.md). The network corrects the tables, so the two
// travel together.
struct WeightsFile {
    std::int64_t games = 0;  // That the network has seen.
    net::Shape shape{};
    TableWeights tables{};
    std::vector<std::int16_t> network{};  // As the shape lays them out.

    // Replaces what the bytes hold, which in version 1 is only the tables or only the network.
    // Throws InputError.
    void read(std::string_view bytes);

    std::string bytes() const;
    std::uint64_t checksum() const;
};

}  // namespace pentad::gomoku
