#pragma once

#include <deque>

#include "tools/serve/outside_engine.h"
#include "tools/serve/routes.h"
#include "tools/serve/serve.h"

// What a browser cannot do alone: outside engines, and the match folder.
namespace pentad::board {

struct Premises {
    const ServeOptions& options;
    std::deque<OutsideEngine> engines{};  // Only for searches. Each thread has its own.
};

// These come before the routes that need no server. Nothing for an unknown name.
const Route* serverRouteNamed(std::string_view name);

// match_route.cpp
void describeMatch(const Call& call);

}  // namespace pentad::board
