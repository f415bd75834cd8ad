#include "tools/records/convert.h"

#include "protocol/records/game_file.h"
#include "protocol/records/notation.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "protocol/text.h"
#include "tools/common/game.h"
#include "tools/common/json.h"

namespace pentad::match {
namespace {

using records::GameRecord;

constexpr int kLetters = 26;

// Most records store no result. A five or a foul on the last move gives it.
void findOutcome(GameRecord& game, const Variant& chosen) {
    if (std::max(game.size.width, game.size.height) > gomoku::kLargestSide)
        return;
    const Variant variant = chosen.forRecord(game);
    if (chosen.chosenRule || !game.rule.empty())
        game.rule = variant.ruleCode();
    const auto end = replay(*newGame(variant), game.moves);
    if (!end || end->moveNumber != int(game.moves.size()))
        return;
    game.outcome = end->outcome();
    game.ending = end->ruling.reason;
}

std::string textOf(const GameRecord& game, std::string_view format) {
    if (format == "psq")
        return records::toPsq(game);
    if (format == "offset")
        return records::toOffsets(game.moves, game.size) + "\n";
    if (std::max(game.size.width, game.size.height) > kLetters)
        throw InputError("{} cannot describe a board of {}", format, sizeText(game.size));
    return format == "sgf" ? records::toSgf(game) : records::toPos(game.moves) + "\n";
}

Json jsonOf(const GameRecord& game, const std::string& text) {
    return {{"size", sizeText(game.size)},
            {"stones", game.moves.size()},
            {"black", game.black},
            {"white", game.white},
            {"winner", game.outcome ? Json(records::kWinnerNames[int(*game.outcome)]) : Json()},
            {"text", text}};
}

}  // namespace

int convert(const ConvertOptions& options) {
    std::vector<GameRecord> games = records::readGames(options.file, options.variant.size());
    if (options.game > int(games.size()))
        throw InputError("{} holds only {} games", options.file, games.size());
    if (options.game)
        games = {games[*options.game - 1]};
    if (options.format == "psq" && games.size() > 1 && !options.json)
        throw InputError("a psq file holds one game, and {} has {}: choose one with --game N",
                         options.file, games.size());

    std::string text;
    Json json = Json::array();
    for (GameRecord& game : games) {
        if (options.json || options.format == "sgf")
            findOutcome(game, options.variant);
        if (options.json)
            json.push_back(jsonOf(game, textOf(game, options.format)));
        else
            text += textOf(game, options.format);
    }
    fmt::print("{}", options.json ? toText(Json{{"games", json}}) + "\n" : text);
    return 0;
}

}  // namespace pentad::match
