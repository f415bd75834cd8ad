#include "tools/match/match.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "protocol/client/process_family.h"
#include "tools/common/progress.h"
#include "tools/common/workers.h"
#include "tools/match/arbiter.h"
#include "tools/match/names.h"
#include "tools/match/report.h"
#include "tools/match/roll_call.h"
#include "tools/match/spectator.h"

namespace pentad::match {
namespace {

// In a field, a few broken engines would drown all else. The folder has the rest.
constexpr int kMostForfeitsShown = 2;

class Match {
public:
    explicit Match(MatchSettings wanted) {
        if (!wanted.out.empty() && folder_.emplace(wanted.out).past())
            takeDefaults(*folder_->past(), wanted);
        const std::vector<std::string> passedOver = enterFolders(wanted);
        wanted = completed(std::move(wanted));
        const Book book = chooseBook(wanted);
        lineup_ = lineUp(wanted, book, folder_ ? folder_->past() : std::nullopt);
        for (const std::string& warning : passedOver)
            note(warning);
        for (const std::string& warning : callRoll(lineup_))
            note(warning);
        if (!book.warning.empty())
            note(book.warning);

        numbers_.resize(lineup_.order.size());
        for (const int engine : lineup_.order) {
            numbers_[engine] = standings_.addEngine(lineup_.header.names[engine]);
            if (!plays(engine))
                standings_.withdraw(numbers_[engine], *lineup_.header.withdrawals[engine]);
        }
        schedule_.emplace(settings_, lineup_.header.openings, lineup_.header.stages);
        if (folder_)
            folder_->begin(lineup_.header, [this](const GameResult& game) { takeStored(game); });
        if (standings_.games() > 0)
            note(fmt::format("{} already holds {} games.", settings_.out, standings_.games()));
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
    bool plays(int engine) const { return !lineup_.header.withdrawals[engine]; }
    bool isField() const { return settings_.engines.size() > 2; }
    void note(const std::string& line) { progress_.note(isField() ? wrapped(line) : line); }

    void takeStored(const GameResult& game) {
        count(game);
        stored_.insert(game.index);
        const auto planned = schedule_->from(game.index);
        doneBefore_ +=
            int(planned && planned->index == game.index && plays(game.black) && plays(game.white));
    }

    void count(const GameResult& game) {
        standings_.add({.index = game.index,
                        .black = numbers_[game.black],
                        .white = numbers_[game.white],
                        .record = {.outcome = game.record.outcome},
                        .forfeit = game.forfeit});
    }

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
            return Seat{engine, lineup_.header.names[engine], &entry->second};
        };
        while (const auto fixture = nextFixture()) {
            std::erase_if(players, [&](const auto& entry) {
                return entry.first != fixture->black && entry.first != fixture->white;
            });
            try {
                finish(playGame(settings_, *fixture, seat(fixture->black), seat(fixture->white),
                                onMove));
            } catch (const Absent& absent) {
                withdraw(absent);
            } catch (const client::Cancelled&) {
                return;  // The game in hand is played again when the match is resumed.
            }
        }
    }

    std::optional<Fixture> nextFixture() {
        const std::scoped_lock lock(mutex_);
        while (auto fixture = stop_ ? std::nullopt : schedule_->from(nextIndex_)) {
            nextIndex_ = fixture->index + 1;
            if (!stored_.contains(fixture->index) && plays(fixture->black) && plays(fixture->white))
                return fixture;
        }
        return std::nullopt;
    }

    void withdraw(const Absent& absent) {
        const std::scoped_lock lock(mutex_);
        const int engine = int(absent.engine() - settings_.engines.data());
        if (stop_ || !plays(engine))
            return;
        const std::string cause = storable(absent.what());
        lineup_.header.withdrawals[engine] = cause;
        if (!canBePlayed(lineup_))
            throw std::runtime_error(cause);
        if (folder_)
            folder_->rewrite(lineup_.header);
        standings_.withdraw(numbers_[engine], cause);
        note(fmt::format("{} is withdrawn: {}", lineup_.header.names[engine], cause));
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
        count(game);
        ++doneNow_;
        if (hasVerdict())
            stop_ = true;
        if (!settings_.watch && game.forfeit)
            showForfeit(game);
        if (!settings_.watch && progress_.isDue())
            showProgress();
    }

    bool hasVerdict() const {
        return settings_.sprt &&
               settings_.sprt->verdict(standings_.between(0, 1).pairs) != Sprt::Verdict::Undecided;
    }

    void showForfeit(const GameResult& game) {
        const int loser =
            game.record.outcome == records::Outcome::BlackWins ? game.white : game.black;
        const std::int64_t times = standings_.forfeits(numbers_[loser])[int(*game.forfeit)];
        if (times <= kMostForfeitsShown || !folder_ || !isField())
            note(fmt::format("Game {}, {} against {}: {}", game.index + 1, game.record.black,
                             game.record.white, game.record.ending));
    }

    void showProgress() {
        const std::string score = isField() && !settings_.isGauntlet
                                      ? " games"
                                      : ": " + scoreLine(standings_, settings_.sprt);
        if (settings_.games == kUntilVerdict)
            return progress_.show(fmt::format("{} games{}", standings_.games(), score));
        const std::int64_t done = doneBefore_ + doneNow_;
        const std::int64_t all =
            std::max(done, schedule_->gameCount([this](int engine) { return plays(engine); }));
        const std::string line =
            fmt::format("{}/{}{}, {}", done, all, score, progress_.timeLeft(doneNow_, all - done));
        progress_.show(isField() ? shortened(line, kTerminalWidth) : line);
    }

    std::optional<MatchFolder> folder_;
    Lineup lineup_;
    const MatchSettings& settings_ = lineup_.settings;
    std::vector<int> numbers_;  // In the standings, for each engine.
    std::optional<Schedule> schedule_;
    GameSet stored_;  // By earlier runs.
    std::int64_t doneBefore_ = 0;
    std::atomic<bool> stop_ = false;

    std::mutex mutex_;  // Guards the rest, the folder and the withdrawals.
    std::int64_t nextIndex_ = 0;
    std::int64_t doneNow_ = 0;
    Standings standings_;
    Progress progress_;
};

}  // namespace

int runMatch(const MatchSettings& wanted) {
    const client::StrayReaper reaper;
    Match match(wanted);
    const char* advice = wanted.out.empty() ? "" : "; the same command resumes the match";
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
