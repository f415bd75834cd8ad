#pragma once

#include <span>
#include <string_view>

#include "tools/check/probe.h"

namespace pentad::conformance {

struct Check {
    std::string_view name;
    void (*run)(Probe& brain);  // Throws CheckFailed.
};

// What the protocol, the rules and the real managers ask of a brain. The first check is START, on
// which all others depend. An optional command passes if it works or is refused in the proper way.
std::span<const Check> conformanceChecks();

// Runs a check on a fresh process. Returns what went wrong, or nothing.
std::optional<std::string> failureOf(const Check& check, const std::string& command,
                                     Milliseconds tolerance);

}  // namespace pentad::conformance
