#pragma once

#include "protocol/gomocup/brain.h"

namespace pentad {

// Serves a manager on standard input and output. If the environment variable PENTAD_LOG names a
// file, the whole conversation is appended to it.
void serveOnConsole(gomocup::Brain& brain);

}  // namespace pentad
