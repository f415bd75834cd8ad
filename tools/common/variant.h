#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "brain/gomoku/board/rule.h"
#include "protocol/records/game_record.h"

namespace pentad {

// `15` or `20x15`. Throws InputError.
BoardSize parseBoardSize(std::string_view text);
std::string sizeText(BoardSize size);

// The rule and board that the user asked for, as far as they did.
struct Variant {
    std::optional<gomoku::Rule> chosenRule;
    std::optional<BoardSize> chosenSize;

    gomoku::Rule rule() const { return chosenRule.value_or(gomoku::Rule::Freestyle); }
    BoardSize size() const { return chosenSize.value_or(BoardSize()); }

    // The user's choice, or else the rule that the record names.
    gomoku::Rule ruleFor(const records::GameRecord& game) const;
};

}  // namespace pentad
