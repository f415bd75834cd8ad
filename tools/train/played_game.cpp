#include "tools/train/played_game.h"

#include <fmt/format.h>

#include "protocol/records/notation.h"
#include "protocol/text.h"
#include "tools/common/variant.h"

namespace pentad::train {
namespace {

constexpr std::string_view kOutcomes = "bwd";

}  // namespace

std::string PlayedGame::toLine() const {
    std::vector<int> numbers;
    for (const Score score : scores)
        numbers.push_back(int(score));
    return fmt::format("{} {} {} {} {} {}", index, int(rule), sizeText(size),
                       kOutcomes[int(outcome)], records::toPos(moves), fmt::join(numbers, ","));
}

PlayedGame PlayedGame::parse(std::string_view line) {
    const auto fields = split(trimmed(line));
    const auto index = fields.size() == 6 ? parseInteger(fields[0]) : std::nullopt;
    const auto numbers = index ? parseIntegers(fields[5]) : std::nullopt;
    if (!numbers || *index < 0 || kOutcomes.find(fields[3]) == std::string_view::npos)
        throw InputError("{} is not a self-play game", excerpt(line));

    PlayedGame game{*index, gomoku::parseRule(fields[1]),
                    Variant{.chosenSize = parseBoardSize(fields[2])}.size(),
                    records::Outcome(kOutcomes.find(fields[3]))};
    game.moves = records::parseMoves(fields[4], game.size);
    if (numbers->size() > game.moves.size())
        throw InputError("there are more scores than moves");
    for (const int number : *numbers)
        game.scores.push_back(Score(number));
    return game;
}

}  // namespace pentad::train
