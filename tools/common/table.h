#pragma once

#include <string>
#include <vector>

namespace pentad {

using Table = std::vector<std::vector<std::string>>;

// The rows as lines of text, with the columns lined up.
std::string layOut(const Table& table);

}  // namespace pentad
