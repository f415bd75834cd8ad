#pragma once

#include <span>
#include <string_view>

#include "tools/check/probe.h"

namespace pentad::match {

struct Check {
    std::string_view name;
    void (*run)(Probe& brain);  // Throws CheckFailed.
};

// What the protocol, the rules and the real managers ask of a brain. The first check is START, on
// which all others depend. An optional command passes if it works or is refused in the proper way.
std::span<const Check> conformanceChecks();

}  // namespace pentad::match
