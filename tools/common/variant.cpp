#include "tools/common/variant.h"

#include <algorithm>

#include "brain/gomoku/board/position.h"
#include "brain/tictactoe/board.h"
#include "protocol/basics/text.h"

namespace pentad {

namespace {

constexpr std::string_view kInARow = " in a row";

}  // namespace

GameKind parseGameKind(std::string_view name) {
    const std::string game = lowerCase(name);
    if (game != "gomoku" && game != "tictactoe" && game != "tic-tac-toe")
        throw InputError("{} is not a game: use gomoku or tictactoe", excerpt(name));
    return game == "gomoku" ? GameKind::Gomoku : GameKind::TicTacToe;
}

BoardSize parseBoardSize(std::string_view text) {
    std::string commas = lowerCase(text);
    std::ranges::replace(commas, 'x', ',');
    const auto sides = parseIntegers(commas);
    if (!sides || sides->empty() || sides->size() > 2)
        throw InputError("{} is not a board size such as 15 or 20x15", excerpt(text));
    return {sides->front(), sides->back()};
}

std::string sizeText(BoardSize size) {
    return fmt::format("{}x{}", size.width, size.height);
}

int Variant::winLength() const {
    return chosenWinLength.value_or(tictactoe::usualWinLength(size()));
}

BoardSize Variant::size() const {
    const BoardSize size = chosenSize.value_or(isTicTacToe() ? BoardSize::square(3) : BoardSize());
    (isTicTacToe() ? tictactoe::checkBoardSize : gomoku::checkBoardSize)(size);
    if (isTicTacToe() && chosenRule)
        throw InputError("tic-tac-toe has no --rule: use --win-length");
    if (!isTicTacToe() && chosenWinLength)
        throw InputError("--win-length is for --game tictactoe");
    if (chosenWinLength &&
        (chosenWinLength < 1 || chosenWinLength > std::max(size.width, size.height)))
        throw InputError("a row of {} does not fit a board of {}", *chosenWinLength,
                         sizeText(size));
    return size;
}

std::string Variant::ruleText() const {
    return isTicTacToe() ? fmt::format("{}{}", winLength(), kInARow)
                         : std::string(gomoku::ruleName(rule()));
}

std::string Variant::ruleCode() const {
    return isTicTacToe() ? ruleText() : std::to_string(int(rule()));
}

Variant Variant::forRecord(const records::GameRecord& record) const {
    Variant variant = *this;
    variant.chosenSize = record.size;
    if (chosenRule || chosenWinLength)
        return variant;
    const std::string rule = records::usualRuleName(record.rule);
    if (rule.ends_with(kInARow)) {
        variant.game = GameKind::TicTacToe;
        variant.chosenWinLength =
            parseNumber("the row", split(rule).front(), 1, tictactoe::kLargestSide);
    } else if (std::min(record.size.width, record.size.height) < gomoku::kSmallestSide) {
        variant.game = GameKind::TicTacToe;
    } else if (!rule.empty()) {
        variant.game = GameKind::Gomoku;
        variant.chosenRule = gomoku::parseRule(rule);
    }
    return variant;
}

std::string Variant::doubtAbout(const records::GameRecord& record) const {
    if (record.rule.empty() || !records::usualRuleName(record.rule).empty())
        return "";
    return fmt::format("the record's rule {} is not known, so it is read as {}",
                       excerpt(record.rule), ruleText());
}

}  // namespace pentad
