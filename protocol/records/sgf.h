#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/records/game_tree.h"

namespace pentad::records {

bool looksLikeSgf(std::string_view text);

// A fault in a variation that is skipped does no harm.
enum class Variations { Keep, Skip };

// A tree without SZ is on a board of `size`.
std::vector<GameTree> parseSgfTrees(std::string_view text, BoardSize size, Variations variations);
std::vector<GameRecord> parseSgf(std::string_view text, BoardSize size);  // The main lines.

std::string toSgf(const GameTree& tree);
std::string toSgf(const GameRecord& game);

}  // namespace pentad::records
