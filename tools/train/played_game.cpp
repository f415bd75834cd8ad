#include "tools/train/played_game.h"

#include <fmt/format.h>

#include <bitset>

#include "protocol/basics/text.h"
#include "protocol/records/notation.h"
#include "tools/common/variant.h"

namespace pentad::train {
namespace {

using gomoku::ScoredLine;

constexpr std::string_view kOutcomes = "bwd";

Score parseScore(std::string_view text) {
    return Score(parseNumber("a score", text, -int(Score::Win), int(Score::Win)));
}

PlayedGame::Search parseSearch(std::string_view text, BoardSize size) {
    PlayedGame::Search search;
    for (const std::string_view line : split(text, ",")) {
        const auto parts = split(line, ":");
        if (parts.size() != 2)
            throw InputError("{} is not a line and its score", excerpt(line));
        search.push_back({parseScore(parts[1]), records::parseMoves(parts[0], size)});
    }
    return search;
}

void checkSearches(const PlayedGame& game) {
    std::bitset<gomoku::Square::kCount> taken;
    const auto isTaken = [&](Cell cell) { return taken[gomoku::Square(cell).index()]; };
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        if (ply >= game.openingLength()) {
            const PlayedGame::Search& search = game.searches[ply - game.openingLength()];
            const auto isWrong = [&](const ScoredLine& line) {
                return line.moves.empty() || std::ranges::any_of(line.moves, isTaken);
            };
            if (search.empty() || std::ranges::any_of(search, isWrong) ||
                search.front().moves.front() != game.moves[ply])
                throw InputError("the lines of move {} do not fit the game", ply + 1);
        }
        taken.set(gomoku::Square(game.moves[ply]).index());
    }
}

}  // namespace

std::string PlayedGame::toLine() const {
    std::vector<std::string> texts;
    for (const Search& search : searches) {
        std::string& text = texts.emplace_back();
        for (const ScoredLine& line : search)
            text +=
                fmt::format("{}{}:{}", text.empty() ? "" : ",", toPos(line.moves), int(line.score));
    }
    return fmt::format("{} {} {} {} {} {} {}", index, int(rule), sizeText(size),
                       kOutcomes[int(outcome)], toPos(moves), network.empty() ? "-" : network,
                       fmt::join(texts, ";"));
}

PlayedGame PlayedGame::parse(std::string_view line) {
    const auto fields = split(trimmed(line));
    const bool hasLines = fields.size() == 7;
    const auto index = fields.size() == 6 || hasLines ? parseInteger(fields[0]) : std::nullopt;
    if (!index || *index < 0 || kOutcomes.find(fields[3]) == std::string_view::npos)
        throw InputError("{} is not a self-play game", excerpt(line));

    PlayedGame game{*index, gomoku::parseRule(fields[1]),
                    Variant{.chosenSize = parseBoardSize(fields[2])}.size(),
                    records::Outcome(kOutcomes.find(fields[3]))};
    game.moves = records::parseMoves(fields[4], game.size);
    game.network = hasLines ? fields[5] : "";
    const auto searches = split(fields.back(), hasLines ? ";" : ",");
    if (searches.size() > game.moves.size())
        throw InputError("there are more scores than moves");
    auto move = game.moves.end() - std::ssize(searches);
    for (const std::string_view search : searches)
        game.searches.push_back(hasLines ? parseSearch(search, game.size)
                                         : Search{{parseScore(search), {*move++}}});
    checkSearches(game);
    return game;
}

}  // namespace pentad::train
