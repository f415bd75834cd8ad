#include "tools/analysis/compare.h"

#include "brain/core/game_search.h"
#include "brain/core/transposition_table.h"
#include "brain/gomoku/search/plain_game.h"
#include "brain/tictactoe/game.h"
#include "tools/analysis/position_argument.h"
#include "tools/common/rows.h"

namespace pentad::analysis {
namespace {

constexpr int kDefaultDepth = 3;
constexpr int kMostCellsToSolveByDefault = 10;
constexpr std::size_t kTableBytes = 16 * kMegabyte;

template <SearchableGame Game>
Json measure(const Game& game, Algorithm algorithm, int depth, const CompareOptions& options) {
    TranspositionTable table(kTableBytes);
    const Limits limits = Limits::ofTime(options.time);
    const Method method{algorithm, options.width, options.threads};
    GameSearch search(game, method, table, limits);
    if (method.uses(Algorithm::Aspiration)) {
        while (search.choice().depth < depth && search.deepen()) {
        }
    } else if (const auto result = search.search(depth)) {
        search.adopt(*result);
    }

    const auto [move, score, reached] = search.choice();
    const auto ifFinished = [isFinished = reached == depth](const Json& value) {
        return isFinished ? value : Json();
    };
    return {{"algorithm", kAlgorithmNames[int(algorithm)]},
            {"value", ifFinished(int(score))},
            {"mate", ifFinished(valueOrNull(pliesToEnd(score)))},
            {"move", ifFinished(cellName(game.cellOf(move)))},
            {"exact", ifFinished(search.isExact())},
            {"nodes", search.nodes()},
            {"time_ms", millisecondsSince(limits.start)},
            {"note", reached == depth ? "" : "out of time"}};
}

template <SearchableGame Game>
void compareOn(const Game& game, const PositionArgument& argument, const CompareOptions& options) {
    const int left = game.movesLeft();
    const int depth = std::min(
        options.depth.value_or(left <= kMostCellsToSolveByDefault ? left : kDefaultDepth), left);
    Json rows = Json::array();
    for (int number = int(Algorithm::Minimax); number <= int(Algorithm::Parallel); ++number)
        rows.push_back(measure(game, Algorithm(number), depth, options));
    if (options.json)
        fmt::print("{}\n",
                   toText(Json{{"depth", depth}, {"width", options.width}, {"algorithms", rows}}));
    else if (options.csv)
        fmt::print("{}", toCsv(rows));
    else
        fmt::print("{} Depth {}; each row adds to the one before.\n\n{}", argument.drawing(), depth,
                   toTable(rows));
}

}  // namespace

int compare(const CompareOptions& options) {
    const auto argument =
        PositionArgument::read(options.position, options.variant, options.encoding);
    const Variant& variant = argument.variant;
    if (!variant.isTicTacToe()) {
        compareOn(gomoku::PlainGame(argument.gomokuPosition(), options.weights), argument, options);
        return 0;
    }
    tictactoe::Board board = ticTacToeBoardOf(variant, argument.start);
    for (const Cell move : argument.moves)
        board.play(board.numberOf(move));
    compareOn(tictactoe::PlainGame(board), argument, options);
    return 0;
}

}  // namespace pentad::analysis
