#include "tools/analysis/analyze.h"

#include "brain/gomoku/gomoku_brain.h"
#include "protocol/records/notation.h"
#include "tools/analysis/position_argument.h"
#include "tools/common/json.h"
#include "tools/common/progress.h"

namespace pentad::analysis {
namespace {

using namespace gomoku;

constexpr Milliseconds kDefaultTime{3000};

Json toJson(const PositionArgument& argument, const SearchResult& result) {
    const auto opening = argument.opening();
    Json lines = Json::array();
    for (const auto& [score, moves, same] : result.lines)
        lines.push_back({{"eval", int(score)},
                         {"mate", valueOrNull(pliesToEnd(score))},
                         {"pv", cellNames(moves)},
                         {"same", cellNames(same)}});
    return {{"best", cellName(result.bestMove())},
            {"depth", result.depth},
            {"nodes", result.nodes},
            {"time_ms", result.time.count()},
            {"lines", lines},
            {"opening", opening ? Json(opening->code) : Json()}};
}

void print(const PositionArgument& argument, const SearchResult& result) {
    fmt::print("{} Depth {}, {} nodes, {} ms.\n", argument.drawing(), result.depth, result.nodes,
               result.time.count());
    if (const auto opening = argument.opening())
        fmt::print("Opening: {} {}\n", opening->code, opening->name);
    int rank = 0;
    for (const auto& [score, moves, same] : result.lines)
        fmt::print("{:3}. {:>6}  {}{}\n", ++rank, gomocup::evalText(int(score), pliesToEnd(score)),
                   toPos(moves, " "), same.empty() ? "" : "  (same: " + toPos(same, " ") + ")");
    fmt::print("Best move: {}\n", cellName(result.bestMove()));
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
        .search(position, {options.depth, options.nodes, [&] { return settings.timeControl(); }},
                {.threads = usableThreads(settings),
                 .evaluator = options.evaluator,
                 .weights = options.weights,
                 .lines = options.lines,
                 .stopsWhenForced = false},
                [&](const SearchResult& result) {
                    if (isTerminal(stderr) && progress.isDue())
                        progress.show(gomocup::toText(reportOf(result)));
                });
}

}  // namespace

int analyze(const AnalyzeOptions& options) {
    const auto argument =
        PositionArgument::read(options.position, options.variant, options.encoding, options.place);
    const SearchResult result = search(argument.gomokuPosition(), options);
    if (options.json)
        fmt::print("{}\n", toText(toJson(argument, result)));
    else
        print(argument, result);
    return 0;
}

}  // namespace pentad::analysis
