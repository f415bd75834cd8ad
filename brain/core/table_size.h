#pragma once

#include <cstddef>

#include "protocol/gomocup/settings.h"

namespace pentad {

constexpr std::size_t kMegabyte = 1 << 20;

// The threads a brain may really use: more than the machine has would overrun the clock.
int usableThreads(const gomocup::Settings& settings);

// The size for a brain's transposition table, which now has `current` bytes.
std::size_t tableBytesFor(const gomocup::Settings& settings, std::size_t current);

}  // namespace pentad
