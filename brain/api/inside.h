#pragma once

#include <span>

#include "brain/api/pentad/pentad.h"
#include "brain/gomoku/board/position.h"
#include "protocol/basics/input_error.h"

// Between the installed header's types and the engine's own.
namespace pentad::api {

gomoku::Position insideOf(const Position& position);
std::vector<Point> pointsOf(std::span<const Cell> cells);

// Runs `work`, whose InputError becomes an Error.
auto checked(auto work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw Error(error.what());
    }
}

inline void checkRange(std::string_view name, std::int64_t value, std::int64_t least,
                       std::int64_t most) {
    if (value < least || value > most)
        throw Error(fmt::format("{} is {}, and must be from {} to {}", name, value, least, most));
}

}  // namespace pentad::api
