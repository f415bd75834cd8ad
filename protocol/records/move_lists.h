#pragma once

#include <string_view>

#include "protocol/records/reading.h"

namespace pentad::records {

// One game a line, in pos or offset notation; but a game whose moves are numbered goes on until the
// next `1.`. A title line and `#` comments are passed over.
void parseMoveLists(std::string_view text, const Reading& reading, const OnGame& onGame);

}  // namespace pentad::records
