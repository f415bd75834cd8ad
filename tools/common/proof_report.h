#pragma once

#include <pentad/pentad.h>

#include "tools/common/json.h"
#include "tools/common/situation.h"

// The tools prove wins through the library, as anybody else does.
namespace pentad {

// The game must be gomoku.
pentad::Position libraryPositionOf(const Situation& situation);

// A sentence, and on a second line any win.
std::string summary(const pentad::Proof& proof);
Json proofToJson(const pentad::Proof& proof);

}  // namespace pentad
