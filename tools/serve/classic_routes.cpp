#include <cmath>

#include "protocol/basics/text.h"
#include "tools/referee/puzzle/puzzle_task.h"
#include "tools/referee/queens/queens_task.h"
#include "tools/referee/wumpus/explorer.h"
#include "tools/referee/wumpus/trace.h"
#include "tools/serve/routes.h"

namespace pentad::board {
namespace {

constexpr Milliseconds kLongestSearch{10'000};
constexpr std::int64_t kSearchMegabytes = 256;
constexpr int kMostQueensShown = 40;
constexpr std::size_t kMostFrames = 2000;

}  // namespace

void runWumpus(const Call& call) {
    using namespace wumpus;
    const Setting setting{int(call.number("size", 2, kLargestSide))};
    const Cave cave = Cave::random(setting, Random(call.number("seed", 0, INT32_MAX), 0));
    const double risk = call.has("risk_percent") ? double(call.number("risk_percent", 0, 100)) / 100
                                                 : Explorer::usualRisk(setting.side);
    Explorer explorer(setting, Strategy::LookAhead, risk);
    Trace trace(cave, setting.pitChance);
    const Visit visit = play(cave, explorer, [&](const Step& step) { trace.add(step); });
    Json json = trace.json();
    json["end"] = kFateTexts[int(visit.fate)];
    json["risk_percent"] = std::lround(100 * risk);
    call.answer(json);
}

void runPuzzle(const Call& call) {
    using namespace puzzle;
    const std::string goal = call.text("goal");
    const Instance instance = makeInstance(
        parseTiles(call.text("start")),
        trimmed(goal).empty() ? std::nullopt : std::optional(parseTiles(goal)), std::nullopt);
    Options options;
    options.time = kLongestSearch;
    options.memoryMb = kSearchMegabytes;
    options.cancel = call.cancel;
    const referee::Entrant entrant = referee::algorithmNamed(call.text("algorithm"), kAlgorithms);
    const auto [result, moves] =
        attemptBuiltIn(entrant.name, instance, options, call.desk->solvers[instance.width]);

    Tiles tiles = instance.start;
    Json frames = Json::array({tiles});
    for (const char move : moves.substr(0, kMostFrames)) {
        slide(tiles, instance.width, move);
        frames.push_back(tiles);
    }
    std::string summary(trimmed(result.toText(entrant, "nodes")));
    if (result.verdict == referee::Verdict::GaveUp && result.cost.steps == 0)
        summary += " The pattern databases are not finished; another run goes on with them.";
    Json json = result.toJson(entrant, "steps");
    json.update({{"width", instance.width},
                 {"length", moves.size()},
                 {"frames", frames},
                 {"goal", instance.goal},
                 {"moves", moves},
                 {"summary", summary}});
    call.answer(json);
}

void runQueens(const Call& call) {
    using namespace queens;
    Options options;
    options.time = kLongestSearch;
    const referee::Entrant entrant = referee::algorithmNamed(call.text("algorithm"), kAlgorithms);
    std::deque<Rows> frames;  // The last ones, which lead to the solution.
    std::int64_t placements = 0;
    const auto watch = [&](const Rows& rows) {
        if (call.cancel.stop_requested())
            throw referee::Failure(referee::Verdict::GaveUp, "nobody waits for the answer");
        if (!frames.empty() && frames.back() == rows)
            return;
        frames.push_back(rows);
        ++placements;
        if (frames.size() > kMostFrames)
            frames.pop_front();
    };
    const referee::Attempt result =
        attemptBuiltIn(entrant.name, int(call.number("n", 1, kMostQueensShown)),
                       call.number("seed", 0, INT32_MAX), options, watch)
            .attempt;
    Json json = result.toJson(entrant, "steps");
    json.update(
        {{"placements", placements}, {"summary", trimmed(result.toText(entrant, "steps"))}});
    json["frames"] = Json::array();
    for (const Rows& rows : frames)
        json["frames"].push_back({{"rows", rows}, {"attacked", attackedColumns(rows)}});
    call.answer(json);
}

}  // namespace pentad::board
