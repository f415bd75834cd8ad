#pragma once

#include <cstdio>

#include "protocol/records/game_record.h"

namespace pentad::match {

// Draws a game as it goes. On a terminal each board replaces the one before.
class Spectator {
public:
    explicit Spectator(std::FILE* stream) : stream_(stream) {}

    void show(const records::GameRecord& game);

private:
    std::FILE* stream_;
    std::ptrdiff_t linesToReplace_ = 0;
};

}  // namespace pentad::match
