#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "brain/gomoku/board/rule.h"
#include "protocol/records/game_record.h"

namespace pentad {

enum class GameKind { Gomoku, TicTacToe };

// These throw InputError. A size is `15` or `20x15`; whether it suits a game is not asked.
GameKind parseGameKind(std::string_view name);
BoardSize parseBoardSize(std::string_view text);

std::string sizeText(BoardSize size);

// The game, rule and board that the user asked for, as far as they did.
struct Variant {
    std::optional<gomoku::Rule> chosenRule{};
    std::optional<BoardSize> chosenSize{};
    GameKind game = GameKind::Gomoku;
    std::optional<int> chosenWinLength{};

    bool isTicTacToe() const { return game == GameKind::TicTacToe; }
    gomoku::Rule rule() const { return chosenRule.value_or(gomoku::Rule::Freestyle); }
    int winLength() const;

    // Throws InputError if the choices do not fit together.
    BoardSize size() const;

    // For people, such as `renju` or `3 in a row`; and as a game record has it.
    std::string ruleText() const;
    std::string ruleCode() const;

    // On the record's board, and with the rule that it names unless the user has chosen one.
    Variant forRecord(const records::GameRecord& record) const;

    // Empty unless the record names a rule that is not known, so that this one serves.
    std::string doubtAbout(const records::GameRecord& record) const;
};

}  // namespace pentad
