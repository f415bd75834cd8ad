#pragma once

#include <cstdint>
#include <optional>

#include "protocol/client/assessment.h"
#include "protocol/client/forfeit.h"
#include "protocol/records/game_record.h"

namespace pentad::match {

// A finished game of a match.
struct GameResult {
    std::int64_t index = 0;  // Games 2n and 2n + 1 are a pair: one opening, both colours.
    int black = 0;           // The engines, by their places in the match.
    int white = 0;
    records::GameRecord record{};  // It has an outcome.
    int openingLength = 0;
    std::optional<client::Fault> forfeit = std::nullopt;  // The loser's.
    std::vector<client::Assessment> assessments{};        // One for each move, or none.

    std::string blackTranscript{};
    std::string whiteTranscript{};
};

}  // namespace pentad::match
