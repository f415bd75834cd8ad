#pragma once

#include <optional>
#include <string_view>

namespace pentad::board {

// A file of the folder web/, which is compiled in.
std::optional<std::string_view> assetNamed(std::string_view name);

}  // namespace pentad::board
