#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "brain/gomoku/search/engine.h"
#include "protocol/records/game_record.h"
#include "tools/common/journal.h"

namespace pentad::train {

constexpr JournalFormat kSelfPlayFormat{"pentad-selfplay", 2};

// A game of Pentad against itself: one line of a self-play file.
struct PlayedGame {
    // What the search made of one position: the line of the move that was played, then the next
    // best.
    using Search = std::vector<gomoku::ScoredLine>;

    std::int64_t index = 0;
    gomoku::Rule rule = gomoku::Rule::Freestyle;
    BoardSize size{};
    records::Outcome outcome = records::Outcome::Draw;
    std::vector<Cell> moves{};
    std::vector<Search> searches{};  // For the last moves; the moves before those are the opening.
    std::string network{};           // The name of the weights that played. Version 1 has none.

    std::size_t openingLength() const { return moves.size() - searches.size(); }

    // `7 0 15x15 b h8i9j8 1f0c22d9 i9:12,g7h6:-5;j8:-30`: index, rule, board, winner (b, w or d),
    // moves, network, and the lines of each search. In version 1 a line ends after the moves with
    // their scores alone, `12,-30`; such lines are still read.
    std::string toLine() const;
    static PlayedGame parse(std::string_view line);
};

}  // namespace pentad::train
