#pragma once

#include <array>
#include <span>
#include <string_view>

#include "protocol/records/game_record.h"

// The meaning of SGF's properties, for its reader and its writer.
namespace pentad::records {

constexpr int kLargestSgfSide = 26;
constexpr std::size_t kMostSgfValues = 2'000'000;  // In one game, with ranges written out.

constexpr std::array<std::string_view, 2> kMoveProperties{"B", "W"};
constexpr std::array<std::string_view, 3> kSetUpProperties{"AB", "AW", "AE"};
constexpr std::array<std::string_view, 5> kMarkProperties{"LB", "TR", "SQ", "CR", "MA"};

// SGF has only the time that is left. This one is Pentad's own: the milliseconds that a move took.
constexpr std::string_view kTimeProperty = "MS";

// The game's nodes have nothing but properties yet. This moves those that Pentad knows to their
// places. `lines` has the line of each node, for a LineError.
void interpretProperties(GameRecord& game, std::span<const int> lines);

}  // namespace pentad::records
