#include "tools/referee/wumpus/wumpus_task.h"

#include "protocol/basics/input_error.h"
#include "protocol/records/text_file.h"
#include "tools/common/rows.h"
#include "tools/referee/wumpus/explorer.h"
#include "tools/referee/wumpus/trace.h"
#include "tools/referee/wumpus/visitors.h"

namespace pentad::wumpus {
namespace {

using namespace referee;

constexpr std::array<std::string_view, 2> kAlgorithms{"look-ahead", "greedy"};
constexpr std::int64_t kUsualWorlds = 1000;
constexpr std::int64_t kMostTracedWorlds = 100;

// As much as a death, so that crashing in a bad cave does not pay.
constexpr std::int64_t kScoreOfAMissedWorld = -1000;

class Expedition {
public:
    explicit Expedition(const Options& options) : options_(options), setting_(options.setting) {
        if (!options.caveFile.empty())
            loadCave();
        worlds_ =
            options.worlds.value_or(cave_ || options.trace || options.play ? 1 : kUsualWorlds);
        if (options.trace && worlds_ > kMostTracedWorlds)
            throw InputError("--trace shows at most {} worlds", kMostTracedWorlds);
    }

    // The row of one entrant. A fault ends its run, and the means are of the worlds before it.
    Json send(const Entrant& entrant) {
        scores_ = {};
        fates_ = {};
        total_ = 0;
        const Attempt result = runAttempt([&](SearchCost& cost) { visitAll(entrant, cost); },
                                          [] { return Verdict::Solved; });
        Json row{{"solver", entrant.name},
                 {"worlds", scores_.count()},
                 {"mean_score", rounded(scores_.mean(), 3)},
                 {"standard_error", rounded(scores_.standardError(), 3)},
                 {"wins", fates_[int(Fate::Won)]},
                 {"deaths", fates_[int(Fate::Died)]},
                 {"gave_up", fates_[int(Fate::GaveUp)]}};
        const Json costs = result.toJson(entrant, "steps");
        for (const char* key : {"time_ms", "memory_kb", "steps"})
            row[key] = costs.at(key);
        row["failure"] = result.isRight()
                             ? ""
                             : fmt::format("world {}, {}: {}", scores_.count() + 1,
                                           costs.at("verdict").get<std::string>(), result.cause);
        if (!options_.solvers.empty() || !options_.solverFolders.empty())
            row["total"] = total_ + kScoreOfAMissedWorld * (worlds_ - scores_.count());
        if (options_.trace && options_.json)
            row["traces"] = std::exchange(traces_, Json::array());
        return row;
    }

private:
    void loadCave() {
        const std::string text = records::readTextFile(options_.caveFile);
        try {
            cave_ = Cave::parse(text);
        } catch (const InputError& error) {
            throw InputError("{}: {}", options_.caveFile, error.what());
        }
        setting_.side = cave_->side;
        if (setting_.pitChance == 0 && !cave_->pits.empty())
            throw InputError("the cave has pits, so --pits cannot be 0");
    }

    void visitAll(const Entrant& entrant, SearchCost& cost) {
        if (options_.play) {
            Person person(setting_, options_.json ? stderr : stdout);
            visitAll(person, cost);
        } else if (entrant.isOutside) {
            OutsideSolver solver(entrant.launch, options_.time, cost);
            OutsideAgent agent(solver, setting_);
            visitAll(agent, cost);
        } else {
            Explorer explorer(setting_,
                              entrant.name == "greedy" ? Strategy::Greedy : Strategy::LookAhead,
                              options_.risk.value_or(Explorer::usualRisk(setting_.side)));
            visitAll(explorer, cost);
            cost.bytes = explorer.bytes();
        }
    }

    void visitAll(Agent& agent, SearchCost& cost) {
        std::int64_t actions = 0;
        for (std::int64_t world = 0; world < worlds_; ++world) {
            const Cave cave = cave_ ? *cave_ : Cave::random(setting_, Random(options_.seed, world));
            const Visit visit = options_.trace ? playTraced(cave, agent) : play(cave, agent);
            scores_.add(visit.score);
            total_ += visit.score;
            ++fates_[int(visit.fate)];
            cost.steps = actions += visit.actions;
            if ((worlds_ == 1 || options_.trace || options_.play) && !options_.json &&
                !options_.csv)
                fmt::print("{}: {} points. The cave:\n{}\n", kFateTexts[int(visit.fate)],
                           visit.score, drawing(cave));
        }
    }

    Visit playTraced(const Cave& cave, Agent& agent) {
        Trace trace(cave, setting_.pitChance);
        std::size_t shown = 0;
        const Visit visit = play(cave, agent, [&](const Step& step) {
            trace.add(step);
            if (!options_.json)
                fmt::print(options_.csv ? stderr : stdout, "{}",
                           trace.text().substr(std::exchange(shown, trace.text().size())));
        });
        traces_.push_back(trace.json());
        return visit;
    }

    const Options& options_;
    Setting setting_;
    std::optional<Cave> cave_;
    std::int64_t worlds_;
    RunningMean scores_;
    std::int64_t total_ = 0;
    std::array<std::int64_t, 3> fates_{};
    Json traces_ = Json::array();
};

}  // namespace

int run(const Options& options) {
    const auto entrants = options.play
                              ? std::vector<Entrant>{{"you", false}}
                              : entrantsOf(options, kAlgorithms, kAlgorithms, kAlgorithms.front());
    Expedition expedition(options);
    Json rows = Json::array();
    for (const Entrant& entrant : entrants)
        rows.push_back(expedition.send(entrant));
    const bool isSingle = entrants.size() == 1 && !options.compare;
    if (isSingle && options.json)
        fmt::print("{}\n", toText(rows.front()));
    else
        printRows(rows, options);
    return isSingle && !rows.front().at("failure").get<std::string>().empty() ? 1 : 0;
}

}  // namespace pentad::wumpus
