#include "tools/analysis/analyze.h"

#include <filesystem>

#include "brain/gomoku/gomoku_brain.h"
#include "protocol/records/game_file.h"
#include "protocol/records/notation.h"
#include "protocol/text.h"
#include "tools/common/board_drawing.h"
#include "tools/common/game.h"
#include "tools/common/json.h"
#include "tools/common/progress.h"

namespace pentad::analysis {
namespace {

using namespace gomoku;

constexpr Milliseconds kDefaultTime{3000};

records::GameRecord loadGame(const std::string& argument, BoardSize size) {
    std::error_code notAPath;
    if (argument.find_first_of("./\\") == std::string::npos &&
        !std::filesystem::exists(argument, notAPath))
        return {.size = size, .moves = records::parseMoves(argument, size)};
    auto games = records::readGames(argument, size);
    if (games.size() > 1)
        fmt::print(stderr, "{} holds {} games; this is the first.\n", argument, games.size());
    return std::move(games.front());
}

Position openPosition(const records::GameRecord& game, Rule rule) {
    if (const auto end = replay(*newGomokuGame(rule, game.size), game.moves))
        throw InputError("the game is over at move {}: {}", end->moveNumber, end->ruling.reason);
    return Position::after(game.moves, rule, game.size);
}

Json toJson(const SearchResult& result) {
    Json lines = Json::array();
    for (const auto& [score, moves] : result.lines) {
        Json cells = Json::array();
        for (const Cell move : moves)
            cells.push_back(records::cellName(move));
        lines.push_back(
            {{"eval", int(score)}, {"mate", valueOrNull(pliesToEnd(score))}, {"pv", cells}});
    }
    return {{"best", records::cellName(result.bestMove())},
            {"depth", result.depth},
            {"nodes", result.nodes},
            {"time_ms", result.time.count()},
            {"lines", lines}};
}

void print(const records::GameRecord& game, const Position& position, const SearchResult& result) {
    fmt::print("{}\n{} to move, {}. Depth {}, {} nodes, {} ms.\n", drawBoard(game.size, game.moves),
               position.sideToMove == Color::Black ? "Black (X)" : "White (O)",
               ruleName(position.rule), result.depth, result.nodes, result.time.count());
    int rank = 0;
    for (const auto& [score, moves] : result.lines)
        fmt::print("{:3}. {:>6}  {}\n", ++rank, gomocup::evalText(int(score), pliesToEnd(score)),
                   records::toPos(moves, " "));
    fmt::print("Best move: {}\n", records::cellName(result.bestMove()));
}

SearchResult search(const Position& position, const AnalyzeOptions& options) {
    gomocup::Settings settings;
    settings.timeoutTurn =
        options.depth || options.nodes ? options.time : options.time.value_or(kDefaultTime);
    settings.maxDepth = options.depth;
    settings.maxNodes = options.nodes;
    settings.threads = options.threads;

    Progress progress;
    return Engine(tableBytesFor(settings, 0))
        .search(
            position, {options.depth, options.nodes, [&] { return settings.timeControl(); }},
            {.threads = usableThreads(settings), .lines = options.lines, .stopsWhenForced = false},
            [&](const SearchResult& result) {
                if (isTerminal(stderr) && progress.isDue())
                    progress.show(toText(reportOf(result)));
            });
}

}  // namespace

int analyze(const AnalyzeOptions& options) {
    const records::GameRecord game = loadGame(options.position, options.variant.size());
    const Position position = openPosition(game, options.variant.ruleFor(game));
    const SearchResult result = search(position, options);
    if (options.json)
        fmt::print("{}\n", toText(toJson(result)));
    else
        print(game, position, result);
    return 0;
}

}  // namespace pentad::analysis
