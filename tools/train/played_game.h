#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "brain/core/score.h"
#include "brain/gomoku/board/rule.h"
#include "protocol/records/game_record.h"
#include "tools/common/journal.h"

namespace pentad::train {

constexpr JournalFormat kSelfPlayFormat{"pentad-selfplay", 1};

// A game of Pentad against itself: one line of a self-play file.
struct PlayedGame {
    std::int64_t index = 0;
    gomoku::Rule rule = gomoku::Rule::Freestyle;
    BoardSize size{};
    records::Outcome outcome = records::Outcome::Draw;
    std::vector<Cell> moves{};

    // The search's score before each of the last moves; the moves before those are the opening.
    std::vector<Score> scores{};

    std::size_t openingLength() const { return moves.size() - scores.size(); }

    // `7 0 15x15 b h8i9j8 12,-30`: index, rule, board, winner (b, w or d), moves and scores.
    std::string toLine() const;
    static PlayedGame parse(std::string_view line);
};

}  // namespace pentad::train
