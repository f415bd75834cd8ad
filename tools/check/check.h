#pragma once

#include <string>

#include "protocol/basics/time_control.h"

namespace pentad::conformance {

struct CheckOptions {
    std::string command;
    Milliseconds tolerance{0};
    bool json = false;
};

// Runs every conformance check on a fresh process. Returns 1 if any fails.
int check(const CheckOptions& options);

}  // namespace pentad::conformance
