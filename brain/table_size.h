#pragma once

#include <cstddef>

#include "brain/core/transposition_table.h"
#include "protocol/gomocup/settings.h"

namespace pentad {

// The threads a brain may really use: more than the machine has would overrun the clock.
int usableThreads(const gomocup::Settings& settings);

// The size for a brain's transposition table, which now has `current` bytes.
std::size_t tableBytesFor(const gomocup::Settings& settings, std::size_t current);

}  // namespace pentad
