#pragma once

#include <optional>
#include <span>

#include "protocol/client/assessment.h"
#include "protocol/records/game_record.h"

namespace pentad::match {

// Ends a game on which both engines agree. Neither can bring that about alone, and one that gives
// no scores is never adjudicated.
struct Adjudication {
    std::optional<int> resignScore;
    int resignMoves = 3;  // Of each side, in a row.
    std::optional<int> drawScore;
    int drawMoves = 8;
    int drawAfter = 60;  // Stones.

    // `assessments` has one for each stone on the board.
    std::optional<records::Outcome> verdict(std::span<const client::Assessment> assessments) const;
};

}  // namespace pentad::match
