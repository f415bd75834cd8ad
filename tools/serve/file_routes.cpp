#include <filesystem>

#include "protocol/records/game_file.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "protocol/text.h"
#include "tools/match/match_folder.h"
#include "tools/match/report.h"
#include "tools/serve/call.h"

namespace pentad::board {
namespace {

using records::GameTree;

constexpr std::size_t kMostListedGames = 1000;

// A node is [parent, move, comment].
GameTree treeOf(const Call& call) {
    const Variant variant = call.variant();
    GameTree tree{{.size = variant.size(),
                   .black = call.text("black"),
                   .white = call.text("white"),
                   .rule = variant.ruleCode()},
                  {}};
    for (const Json& node : call.request.at("nodes")) {
        const std::vector<Cell> move = records::parsePos(node.at(1).get<std::string>());
        if (move.size() != (tree.nodes.empty() ? 0 : 1))
            throw InputError("each node but the first has one move");
        tree.nodes.push_back({node.at(0), move.empty() ? Cell() : move.front(), node.at(2)});
    }
    tree.check();
    tree.game.moves = tree.mainLine();
    if (const auto end = Situation{variant, tree.game.moves}.end()) {
        tree.game.outcome = end->outcome();
        tree.game.ending = end->ruling.reason;
    } else if (call.has("winner")) {
        const auto* winner = std::ranges::find(records::kWinnerNames, call.text("winner"));
        if (winner != records::kWinnerNames.end())
            tree.game.outcome = records::Outcome(winner - records::kWinnerNames.begin());
        tree.game.ending = call.text("reason");
    }
    return tree;
}

Json endingOf(const records::GameRecord& game) {
    return game.outcome ? Json{{"winner", records::kWinnerNames[int(*game.outcome)]},
                               {"reason", game.ending}}
                        : Json();
}

Json jsonOf(const match::GameResult& game) {
    const records::GameRecord& record = game.record;
    return {{"number", game.index + 1},      {"black", record.black},
            {"white", record.white},         {"rule", record.rule},
            {"size", sizeText(record.size)}, {"moves", cellNames(record.moves)},
            {"ending", endingOf(record)}};
}

Json crosstableOf(const match::Standings& standings) {
    Json engines = Json::parse(match::report(standings, std::nullopt, true)).at("engines");
    for (int engine = 0; engine < std::ssize(engines); ++engine) {
        for (int other = 0; other < std::ssize(engines); ++other) {
            const match::Tally tally = standings.between(engine, other).games;
            engines[engine]["against"].push_back({tally.wins, tally.draws, tally.losses});
        }
    }
    return engines;
}

}  // namespace

// The name only tells the format; the text comes with the request.
void openFile(const Call& call) {
    const Variant current = call.variant();
    const auto trees = records::parseGameTrees(
        call.text("text"), lowerCase(std::filesystem::path(call.text("name")).extension().string()),
        current.size());
    const GameTree& tree = trees.front();
    records::GameRecord game = tree.game;
    if (game.rule.empty() && (current.isTicTacToe() ? game.size == current.size()
                                                    : std::min(game.size.width, game.size.height) >=
                                                          gomoku::kSmallestSide))
        game.rule = current.ruleText();
    const Variant variant = Variant().forRecord(game);

    Json nodes = Json::array();
    for (const auto& [parent, move, comment] : tree.nodes)
        nodes.push_back({parent, nodes.empty() ? "" : records::cellName(move), comment});
    call.answer({{"rule", variant.ruleText()},
                 {"size", sizeText(variant.size())},
                 {"black", game.black},
                 {"white", game.white},
                 {"ending", endingOf(game)},
                 {"nodes", nodes},
                 {"games", trees.size()}});
}

void saveFile(const Call& call) {
    const GameTree tree = treeOf(call);
    const std::string format = call.text("format");
    if (format != "sgf" && format != "psq")
        throw InputError("{} is not a format: use sgf or psq", excerpt(format));
    call.answer({{"text", format == "sgf" ? records::toSgf(tree) : records::toPsq(tree.game)}});
}

void describeMatch(const Call& call) {
    if (call.options.matches.empty())
        throw InputError("start the server with --matches DIR to see a match");
    match::Standings standings;
    std::deque<match::GameResult> latest;
    match::readMatchFolder(
        call.options.matches,
        [&](const std::vector<match::StoredEngine>& engines) {
            for (const match::StoredEngine& engine : engines)
                standings.addEngine(engine.name);
        },
        [&](const match::GameResult& game, std::size_t /*fingerprint*/) {
            standings.add(game);
            latest.push_back(game);
            if (latest.size() > kMostListedGames)
                latest.pop_front();
        });
    Json games = Json::array();
    std::ranges::transform(latest, std::back_inserter(games), jsonOf);
    call.answer(
        {{"count", standings.games()}, {"engines", crosstableOf(standings)}, {"games", games}});
}

}  // namespace pentad::board
