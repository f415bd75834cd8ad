#pragma once

#include <string>

namespace pentad::match {

struct CheckOptions {
    std::string command;
    bool json = false;
};

// Runs every conformance check on a fresh process. Returns 1 if any fails.
int check(const CheckOptions& options);

}  // namespace pentad::match
