#include "tools/common/variant.h"

#include <algorithm>

#include "brain/gomoku/board/position.h"
#include "protocol/text.h"

namespace pentad {

BoardSize parseBoardSize(std::string_view text) {
    std::string commas = lowerCase(text);
    std::ranges::replace(commas, 'x', ',');
    const auto sides = parseIntegers(commas);
    if (!sides || sides->empty() || sides->size() > 2)
        throw InputError("{} is not a board size such as 15 or 20x15", excerpt(text));
    const BoardSize size{sides->front(), sides->back()};
    gomoku::checkBoardSize(size);
    return size;
}

std::string sizeText(BoardSize size) {
    return fmt::format("{}x{}", size.width, size.height);
}

gomoku::Rule Variant::ruleFor(const records::GameRecord& game) const {
    if (chosenRule || game.rule.empty())
        return rule();
    try {
        return gomoku::parseRule(game.rule);
    } catch (const InputError&) {
        throw InputError("the record's rule {} is unknown: choose one with --rule",
                         excerpt(game.rule));
    }
}

}  // namespace pentad
