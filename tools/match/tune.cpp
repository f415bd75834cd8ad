#include "tools/match/tune.h"

#include <cctype>
#include <mutex>
#include <set>

#include "brain/core/statistics.h"
#include "protocol/client/process_family.h"
#include "protocol/records/text_file.h"
#include "tools/common/journal.h"
#include "tools/common/plot.h"
#include "tools/common/progress.h"
#include "tools/common/rows.h"
#include "tools/common/workers.h"
#include "tools/match/arbiter.h"
#include "tools/match/roll_call.h"

namespace pentad::match {
namespace {

constexpr JournalFormat kTuneFormat{"pentad-tune", 1};
constexpr std::int64_t kPointsOfAPlot = 500;
constexpr std::int64_t kPairsBetweenPlots = 200;
constexpr int kMostForfeitsInARow = 20;

// A match of the engine against itself, in which both have the starting values.
Lineup lineupFor(const TuneSettings& wanted) {
    if (wanted.engines.size() != 1 || !wanted.engines.front().folder.empty())
        throw InputError("give one --engine");
    MatchSettings settings = wanted;
    EngineSpec engine = wanted.engines.front();
    engine.name.clear();
    for (const Parameter& parameter : wanted.parameters)
        if (wanted.everyEngine.infos.contains(parameter.key) ||
            !engine.infos.emplace(parameter.key, fmt::format("{}", parameter.start)).second)
            throw InputError("the key {} is given twice", excerpt(parameter.key));
    settings.engines = {engine, engine};
    settings.shuffles = settings.transforms = true;  // A short book must last for many games.
    settings = completed(std::move(settings));
    return lineUp(settings, chooseBook(settings), std::nullopt);
}

class Tuning {
public:
    explicit Tuning(const TuneSettings& wanted)
        : parameters_(wanted.parameters),
          lineup_(lineupFor(wanted)),
          pairs_((*settings_.games + 1) / 2),
          spsa_(parameters_, pairs_, settings_.seed) {
        settings_.games = 2 * pairs_;
        schedule_.emplace(settings_, lineup_.header.openings);
        // A key that the brain ignores would only waste the games.
        if (const auto warnings = callRoll(lineup_); !warnings.empty())
            throw InputError("{}", warnings.front());
        path_.emplace_back(0, spsa_.values());
        journal_.emplace(
            std::filesystem::path(settings_.out) / "pairs.jsonl", kTuneFormat, header(),
            [](const Json& /*header*/) {},
            [&](const std::string& line) { takeIn(parseJson(line)); });
    }

    void play() {
        runWorkers(settings_.concurrency, stop_, [this] { work(); });
    }

    void report() {
        progress_.erase();
        drawPlots();
        Json found = Json::object();
        Json rows = Json::array();
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            const Parameter& parameter = parameters_[i];
            const auto json = [&](double value) {
                return parameter.isWhole ? Json(std::int64_t(value)) : Json(value);
            };
            found[parameter.key] = json(parameter.presented(settledValue(i)));
            rows.push_back({{"parameter", parameter.key},
                            {"start", json(parameter.start)},
                            {"tuned", found[parameter.key]}});
        }
        const Json result{
            {"parameters", found}, {"games", 2 * played_.size()}, {"forfeits", forfeits_}};
        fmt::print("{}\n",
                   settings_.json
                       ? toText(result)
                       : fmt::format("{}{} games, {} forfeits. The plots are in {}.", toTable(rows),
                                     2 * played_.size(), forfeits_, settings_.out));
    }

private:
    // The number of games is not among the settings, so a run can be made longer.
    Json header() const {
        Json settings = lineup_.header.rules;
        settings.erase("games");
        settings["engine"] = lineup_.header.engines.front();
        for (const Parameter& each : parameters_)
            settings["parameters"].push_back({each.key, each.least, each.most, each.step});
        return {{"settings", settings}};
    }

    void takeIn(const Json& line) {
        spsa_.resumeAt(line.at("values"));
        played_.insert(line.at("pair").get<std::int64_t>());
        forfeits_ += line.at("forfeits").get<int>();
        if (std::ssize(played_) % std::max<std::int64_t>(pairs_ / kPointsOfAPlot, 1) == 0)
            path_.emplace_back(2 * played_.size(), spsa_.values());
    }

    void work() try {
        std::array engines{settings_.engines[0], settings_.engines[1]};
        std::array<Player, 2> players{Player(engines[0], settings_, stop_),
                                      Player(engines[1], settings_, stop_)};
        const auto seat = [&](int side) {
            return Seat{side, lineup_.header.names[side], &players[side]};
        };
        while (const auto trial = nextTrial()) {
            for (std::size_t i = 0; i < parameters_.size(); ++i) {
                engines[0].infos[parameters_[i].key] = fmt::format("{}", trial->first[i]);
                engines[1].infos[parameters_[i].key] = fmt::format("{}", trial->second[i]);
            }
            std::vector<GameResult> games;
            for (const std::int64_t index : {2 * trial->pair, 2 * trial->pair + 1}) {
                const Fixture fixture = *schedule_->from(index);
                games.push_back(playGame(settings_, fixture, seat(fixture.black),
                                         seat(fixture.white), [](const auto& /*game*/) {}));
            }
            finish(*trial, games);
        }
    } catch (const client::Cancelled&) {
        return;  // The pair in hand is played again when the run is resumed.
    }

    std::optional<Spsa::Trial> nextTrial() {
        const std::scoped_lock lock(mutex_);
        while (played_.contains(nextPair_))
            ++nextPair_;
        return stop_ || nextPair_ >= pairs_ ? std::nullopt
                                            : std::optional(spsa_.trial(nextPair_++));
    }

    void finish(const Spsa::Trial& trial, const std::vector<GameResult>& games) {
        const std::scoped_lock lock(mutex_);
        if (stop_)
            return;
        int lead = 0;
        int forfeits = 0;
        for (const GameResult& game : games) {
            using records::Outcome;
            const Outcome outcome = *game.record.outcome;
            if (outcome != Outcome::Draw)
                lead += (outcome == Outcome::BlackWins ? game.black : game.white) == 0 ? 1 : -1;
            forfeits += int(game.forfeit.has_value());
            noteEnding(game);
        }
        spsa_.learn(trial, lead);
        const Json line{{"pair", trial.pair},
                        {"lead", lead},
                        {"forfeits", forfeits},
                        {"values", spsa_.values()}};
        journal_->append(toText(line));  // Once it has failed, it writes no more.
        takeIn(line);
        if (++doneNow_ % kPairsBetweenPlots == 0)
            drawPlots();
        if (progress_.isDue())
            progress_.show(fmt::format("{}/{} games, {}", 2 * played_.size(), 2 * pairs_,
                                       progress_.timeLeft(doneNow_, pairs_ - std::ssize(played_))));
    }

    void noteEnding(const GameResult& game) {
        forfeitsInARow_ = game.forfeit ? forfeitsInARow_ + 1 : 0;
        if (forfeitsInARow_ == 1)
            progress_.note(fmt::format("Game {}: {}", game.index + 1, game.record.ending));
        if (forfeitsInARow_ >= kMostForfeitsInARow)
            throw std::runtime_error(
                fmt::format("{} games in a row were forfeited", kMostForfeitsInARow));
    }

    // The mean of the last quarter of the run is steadier than its last value.
    double settledValue(std::size_t parameter) const {
        RunningMean mean;
        for (std::size_t i = path_.size() * 3 / 4; i < path_.size(); ++i)
            mean.add(path_[i].second[parameter]);
        return std::stod(fmt::format("{:.6g}", mean.mean()));
    }

    // The number keeps apart keys that differ only in what a file's name cannot hold.
    void drawPlots() const {
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            std::string name = parameters_[i].key;
            Plot plot{name, "Games", "Value"};
            for (const auto& [games, values] : path_)
                plot.line.push_back({games, values[i]});
            std::ranges::replace_if(
                name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
            records::writeTextFile(
                std::filesystem::path(settings_.out) / fmt::format("{}-{:.60}.svg", i + 1, name),
                plot.toSvg());
        }
    }

    const std::vector<Parameter>& parameters_;
    Lineup lineup_;
    MatchSettings& settings_ = lineup_.settings;
    std::int64_t pairs_;
    std::optional<Schedule> schedule_;
    std::atomic<bool> stop_ = false;

    std::mutex mutex_;  // Guards the rest.
    Spsa spsa_;
    std::optional<Journal> journal_;
    std::set<std::int64_t> played_;
    std::vector<std::pair<double, Values>> path_;  // The values after so many games.
    std::int64_t nextPair_ = 0;
    std::int64_t doneNow_ = 0;
    std::int64_t forfeits_ = 0;
    int forfeitsInARow_ = 0;
    Progress progress_;
};

}  // namespace

int tune(const TuneSettings& settings) {
    const client::StrayReaper reaper;
    Tuning tuning(settings);
    try {
        tuning.play();
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}; the same command resumes", error.what()));
    }
    tuning.report();
    return 0;
}

}  // namespace pentad::match
