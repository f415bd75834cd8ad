#include "tools/match/match.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "protocol/client/process_family.h"
#include "tools/common/progress.h"
#include "tools/common/workers.h"
#include "tools/match/arbiter.h"
#include "tools/match/match_folder.h"
#include "tools/match/report.h"
#include "tools/match/spectator.h"

namespace pentad::match {
namespace {

std::string ownName(const EngineSpec& engine, const MatchSettings& settings,
                    std::atomic<bool>& stop) {
    try {
        client::RemoteBrain brain(engine.launch, stop);
        brain.startGame(settings.variant.size(), settings.startTime);
        constexpr std::size_t kLongestName = 100;
        if (const auto identity = brain.identify(settings.variant.size(), settings.startTime))
            return oneLine(identity->name.substr(0, kLongestName));
    } catch (const client::Forfeit& forfeit) {
        throw InputError("cannot start {}: it {}", engine.launch.command, forfeit.what());
    }
    return std::filesystem::path(client::commandWords(engine.launch.command).front())
        .stem()
        .string();
}

// Starts each engine once, so that one which cannot play is reported before any game.
std::vector<std::string> meetEngines(const MatchSettings& settings) {
    std::set<std::string> taken;
    for (const EngineSpec& engine : settings.engines)
        taken.insert(engine.name);
    std::vector<std::string> names;
    std::atomic<bool> stop = false;
    runWorkers(1, stop, [&] {
        for (const EngineSpec& engine : settings.engines) {
            const std::string own = ownName(engine, settings, stop);
            std::string name = engine.name.empty() ? own : engine.name;
            for (int number = 2; engine.name.empty() && !taken.insert(name).second; ++number)
                name = fmt::format("{} {}", own, number);
            names.push_back(name);
        }
    });
    return names;
}

class Match {
public:
    explicit Match(const MatchSettings& settings) : settings_(settings) {
        Book book = chooseBook(settings);
        lineup_ = {meetEngines(settings), std::move(book.openings)};
        const auto enrol = [&] {
            for (const std::string& name : lineup_.names)
                standings_.addEngine(name);
        };
        if (!settings.out.empty())
            folder_.emplace(settings, book.identity, lineup_, [&](const GameResult& game) {
                enrol();
                standings_.add(game);
                stored_.insert(game.index);
            });
        enrol();
        schedule_.emplace(settings, lineup_.openings);

        if (!book.warning.empty())
            progress_.note(book.warning);
        if (!stored_.empty())
            progress_.note(fmt::format("{} already holds {} games.", settings.out, stored_.size()));
        stop_ = hasVerdict();
    }

    void play() {
        runWorkers(settings_.concurrency, stop_, [this] { work(); });
    }

    void printReport() {
        progress_.erase();
        fmt::print("{}", report(standings_, settings_.sprt, settings_.json));
    }

private:
    // A worker keeps only the two engines of its last game running.
    void work() {
        std::map<int, Player> players;
        Spectator spectator(settings_.json ? stderr : stdout);
        const OnMove onMove = [&](const records::GameRecord& game) {
            if (settings_.watch)
                spectator.show(game);
        };
        const auto seat = [&](int engine) {
            const auto entry =
                players.try_emplace(engine, settings_.engines[engine], settings_, stop_).first;
            return Seat{engine, lineup_.names[engine], &entry->second};
        };
        try {
            while (const auto fixture = nextFixture()) {
                std::erase_if(players, [&](const auto& entry) {
                    return entry.first != fixture->black && entry.first != fixture->white;
                });
                finish(playGame(settings_, *fixture, seat(fixture->black), seat(fixture->white),
                                onMove));
            }
        } catch (const client::Cancelled&) {
            return;  // The game in hand is played again when the match is resumed.
        }
    }

    std::optional<Fixture> nextFixture() {
        const std::scoped_lock lock(mutex_);
        while (auto fixture = stop_ ? std::nullopt : schedule_->from(nextIndex_)) {
            nextIndex_ = fixture->index + 1;
            if (!stored_.contains(fixture->index))
                return fixture;
        }
        return std::nullopt;
    }

    void finish(const GameResult& game) {
        const std::scoped_lock lock(mutex_);
        if (stop_)
            return;
        try {
            if (folder_)
                folder_->add(game);
        } catch (...) {
            stop_ = true;  // No other game may be written after half a line.
            throw;
        }
        standings_.add(game);
        if (hasVerdict())
            stop_ = true;
        if (!settings_.watch)
            showProgress(game);
    }

    bool hasVerdict() const {
        return settings_.sprt &&
               settings_.sprt->verdict(standings_.between(0, 1).pairs) != Sprt::Verdict::Undecided;
    }

    void showProgress(const GameResult& game) {
        if (game.forfeit)
            progress_.note(fmt::format("Game {}, {} against {}: {}", game.index + 1,
                                       game.record.black, game.record.white, game.record.ending));
        if (!progress_.isDue())
            return;
        const std::int64_t done = standings_.games();
        const std::string score = scoreLine(standings_, settings_.sprt);
        if (settings_.games == kUntilVerdict)
            return progress_.show(fmt::format("{} games: {}", done, score));
        const std::int64_t all = schedule_->gameCount();
        progress_.show(
            fmt::format("{}/{}: {}, {}", done, all, score,
                        progress_.timeLeft(done - std::int64_t(stored_.size()), all - done)));
    }

    const MatchSettings& settings_;
    Lineup lineup_;
    std::optional<MatchFolder> folder_;
    std::optional<Schedule> schedule_;
    std::set<std::int64_t> stored_;  // By earlier runs.
    std::atomic<bool> stop_ = false;

    std::mutex mutex_;  // Guards the rest, and the folder.
    std::int64_t nextIndex_ = 0;
    Standings standings_;
    Progress progress_;
};

}  // namespace

int runMatch(const MatchSettings& wanted) {
    const MatchSettings settings = completed(wanted);
    const client::StrayReaper reaper;
    Match match(settings);
    const char* advice = settings.out.empty() ? "" : "; the same command resumes the match";
    try {
        match.play();
    } catch (const std::exception& error) {
        match.printReport();
        throw std::runtime_error(error.what() + std::string(advice));
    }
    match.printReport();
    return 0;
}

}  // namespace pentad::match
