#include "tools/analysis/bench.h"

#include <fmt/core.h>

#include <array>
#include <chrono>

#include "brain/core/transposition_table.h"
#include "brain/gomoku/board/board.h"
#include "brain/gomoku/search/engine.h"
#include "protocol/records/notation.h"
#include "tools/common/json.h"

namespace pentad::analysis {
namespace {

using namespace gomoku;

struct Case {
    Rule rule;
    int side;
    std::string_view moves;
};

constexpr std::array kCases{
    Case{Rule::Freestyle, 15, "h8i9j8g8"},     Case{Rule::Freestyle, 15, "d4e6g5f4c7"},
    Case{Rule::Freestyle, 15, "k3j5m4l6i4j4"}, Case{Rule::Freestyle, 15, "h8h9i10g7j8i8"},
    Case{Rule::Freestyle, 20, "k11l12m10j12"}, Case{Rule::Freestyle, 20, "c16e15d13f17g14"},
    Case{Rule::Standard, 15, "h8g9f7i7j10"},   Case{Rule::Standard, 15, "l12k10m9j11"},
    Case{Rule::Renju, 15, "h8i9j6i7"},         Case{Rule::Renju, 15, "h8h9f6g8i10"},
    Case{Rule::Caro, 15, "h8i7g6j9f9"},        Case{Rule::CaroOverline, 15, "e5f7h6g4"},
};

Position positionOf(const Case& each) {
    return Position::after(parsePos(each.moves), each.rule, BoardSize::square(each.side));
}

std::int64_t perSecond(std::int64_t count, SteadyClock::duration time) {
    return std::int64_t(double(count) / std::chrono::duration<double>(time).count());
}

// Every pair of moves near the stones, made and undone.
std::int64_t movesPerSecond(CpuPath path) {
    constexpr int kRounds = 10;
    std::int64_t moves = 0;
    SteadyClock::duration time{};
    for (const Case& each : kCases) {
        Board board(positionOf(each), path);
        const TimePoint start = SteadyClock::now();
        for (int round = 0; round < kRounds; ++round) {
            for (const Square first : board.cellsNearStones()) {
                board.play(first);
                for (const Square second : board.cellsNearStones()) {
                    board.play(second);
                    board.undo();
                    ++moves;
                }
                board.undo();
                ++moves;
            }
        }
        time += SteadyClock::now() - start;
    }
    return perSecond(moves, time);
}

}  // namespace

int bench(const BenchOptions& options) {
    const CpuPath path = options.portable ? CpuPath::Portable : fastestCpuPath();
    const std::int64_t movesASecond = movesPerSecond(path);  // This also builds the rules' tables.

    Engine engine(16 * kMegabyte);
    std::int64_t nodes = 0;
    const TimePoint start = SteadyClock::now();
    for (const Case& each : kCases) {
        engine.forget();
        nodes +=
            engine
                .search(
                    positionOf(each), {.depth = options.depth},
                    {.evaluator = options.evaluator, .weights = options.weights, .cpuPath = path})
                .nodes;
    }
    const std::int64_t nps = perSecond(nodes, SteadyClock::now() - start);

    if (options.json)
        fmt::print("{}\n", toText(Json{{"nodes", nodes},
                                       {"nps", nps},
                                       {"moves_per_second", movesASecond},
                                       {"path", cpuPathName(path)}}));
    else
        fmt::print("path   {}\nnodes  {}\nnps    {}\nmoves made and undone a second  {}\n",
                   cpuPathName(path), nodes, nps, movesASecond);
    return 0;
}

}  // namespace pentad::analysis
