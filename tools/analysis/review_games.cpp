#include "tools/analysis/review_games.h"

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "protocol/basics/text.h"
#include "protocol/records/game_file.h"
#include "protocol/records/text_file.h"
#include "tools/analysis/annotation.h"
#include "tools/common/game_files.h"
#include "tools/common/progress.h"
#include "tools/common/rows.h"
#include "tools/common/table.h"
#include "tools/match/results_file.h"
#include "tools/match/stored_standings.h"

namespace pentad::analysis {
namespace {

namespace fs = std::filesystem;

struct ReviewedGame {
    std::string name;
    records::GameRecord record;
    Situation situation;
    int firstPly;  // A match's opening is not the players' choice.
    std::vector<Verdict> verdicts{};
    std::string file{};

    int lastPly() const {
        const auto end = situation.end();
        return end ? end->moveNumber : int(situation.moves.size());
    }
    records::Side moverAt(int ply) const { return sideAfter(situation.start.toMove, ply); }
    std::string nameOf(records::Side side) const {
        const bool isBlack = side == records::Side::Black;
        const std::string& player = isBlack ? record.black : record.white;
        return !player.empty() ? oneLine(player) : isBlack ? "Black" : "White";
    }
};

void readSource(const fs::path& path, const ReviewOptions& options,
                std::vector<ReviewedGame>& games) {
    const auto add = [&](std::string name, records::GameRecord record, int firstPly) {
        const Variant variant = options.variant.forRecord(record);
        if (const std::string doubt = variant.doubtAbout(record); !doubt.empty())
            warn(doubt);
        settleRule(record, options.variant);
        Situation situation = Situation::at(record, record.mainLine().back(), variant);
        games.push_back({std::move(name), std::move(record), std::move(situation), firstPly});
    };
    const std::size_t first = games.size();
    if (fs::is_directory(path) || path.filename() == match::kResultsFile) {
        const fs::path folder =
            fs::is_directory(path) ? fs::canonical(path) : fs::absolute(path).parent_path();
        match::readStandings(
            match::matchesIn(path),
            [&](const match::GameResult& game, std::size_t /*fingerprint*/) {
                add(fmt::format("{}-{:06}", folder.filename().string(), game.index + 1),
                    game.record, game.openingLength);
            },
            warn);
        if (games.size() == first)
            throw InputError("{} holds no game of a match; name game files one by one",
                             path.string());
        return;
    }
    records::Reading reading = readingFor(options.variant, options.encoding);
    reading.needsVariations = true;
    records::readGames(path, reading, [&](records::GameRecord& record) {
        add(fmt::format("{}-{:06}", path.stem().string(), games.size() - first + 1),
            std::move(record), 0);
    });
    if (games.size() == first + 1)
        games.back().name = path.stem().string();
}

// A file that is there may be the game itself, or a review that its reader has added to.
fs::path unusedFile(const fs::path& folder, const std::string& name) {
    fs::path file = folder / (name + ".sgf");
    for (int copy = 2; fs::exists(file); ++copy)
        file = folder / fmt::format("{}.{}.sgf", name, copy);
    return file;
}

// Each thread takes a game; if there are few, several search in each.
class Reviewers {
public:
    Reviewers(const ReviewOptions& options, std::vector<ReviewedGame>& games)
        : options_(options), games_(games) {
        for (const ReviewedGame& game : games)
            positions_ += std::max(game.lastPly() + 1 - game.firstPly, 0);
    }

    void run() {
        const int workers = std::min(options_.threads, int(games_.size()));
        Question question{.threads = options_.threads / workers,
                          .time = {options_.time},
                          .nodes = options_.nodes,
                          .isHurried = [&] { return stop_.load(); }};
        if (!options_.time && !options_.nodes) {
            question.time = {kTimeOfAReview};
            question.nodes = kNodesOfAReview;
        }
        runWorkers(workers, stop_, [&] {
            for (std::size_t index = 0; !stop_ && (index = next_++) < games_.size();)
                reviewAndWrite(games_[index], question);
        });
    }

private:
    void reviewAndWrite(ReviewedGame& game, const Question& question) {
        Thinker thinker(options_.weights);
        std::optional<double> chanceAfter;
        review(game.situation, game.firstPly, thinker, question, [&](const Remark& remark) {
            if (chanceAfter)
                game.verdicts.push_back({remark, *chanceAfter});
            chanceAfter = remark.blacksChance;
            countPosition();
        });
        if (stop_)
            return;
        std::ranges::reverse(game.verdicts);
        records::GameRecord annotated = game.record;
        annotate(annotated, game.situation, game.verdicts);
        const Exported sgf =
            exportGame(std::move(annotated), records::Format::Sgf, options_.variant);
        const std::scoped_lock lock(mutex_);
        game.file = unusedFile(options_.out, game.name).string();
        records::writeTextFile(game.file, sgf.text);
    }

    void countPosition() {
        const std::scoped_lock lock(mutex_);
        ++done_;
        if (progress_.isDue())
            progress_.show(fmt::format("{} of {} positions, {}", done_, positions_,
                                       progress_.timeLeft(done_, positions_ - done_)));
    }

    const ReviewOptions& options_;
    std::vector<ReviewedGame>& games_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<bool> stop_ = false;
    std::mutex mutex_;
    Progress progress_;
    std::int64_t positions_ = 0;
    std::int64_t done_ = 0;
};

struct PlayerSummary {
    std::string name;
    int games = 0;
    int moves = 0;
    int mistakes = 0;
    int deciding = 0;
    int missedWins = 0;
    double chanceLost = 0;

    void add(const Verdict& verdict) {
        ++moves;
        mistakes += int(verdict.mistake != Remark::Mistake::None);
        deciding += int(verdict.mistake == Remark::Mistake::Deciding);
        missedWins += int(verdict.missedWin.has_value());
        chanceLost += verdict.chanceLost;
    }
    double meanLoss() const { return chanceLost / std::max(moves, 1); }
};

std::vector<PlayerSummary> summariesOf(const std::vector<ReviewedGame>& games) {
    std::vector<PlayerSummary> players;
    for (const ReviewedGame& game : games) {
        for (const records::Side side : {records::Side::Black, records::Side::White}) {
            auto player = std::ranges::find(players, game.nameOf(side), &PlayerSummary::name);
            if (player == players.end())
                player = players.insert(player, {game.nameOf(side)});
            ++player->games;
            for (const Verdict& verdict : game.verdicts)
                if (game.moverAt(verdict.ply) == side)
                    player->add(verdict);
        }
    }
    return players;
}

Json jsonOf(const ReviewedGame& game) {
    Json moves = Json::array();
    for (const Verdict& verdict : game.verdicts)
        moves.push_back({{"number", verdict.ply + 1},
                         {"cell", cellName(game.situation.moves[verdict.ply])},
                         {"best", cellName(verdict.bestLine.front())},
                         {"chance", rounded(verdict.blacksChanceAfter, 3)},
                         {"mistake", verdict.mistake != Remark::Mistake::None},
                         {"deciding", verdict.mistake == Remark::Mistake::Deciding},
                         {"missed_win", valueOrNull(verdict.missedWin)},
                         {"line", cellNames(verdict.bestLine)}});
    return {{"file", game.file},
            {"black", game.record.black},
            {"white", game.record.white},
            {"moves", moves}};
}

void printJson(const std::vector<ReviewedGame>& games) {
    Json json{{"games", Json::array()}, {"players", Json::array()}};
    for (const ReviewedGame& game : games)
        json["games"].push_back(jsonOf(game));
    for (const PlayerSummary& player : summariesOf(games))
        json["players"].push_back({{"name", player.name},
                                   {"games", player.games},
                                   {"moves", player.moves},
                                   {"mistakes", player.mistakes},
                                   {"deciding", player.deciding},
                                   {"missed_wins", player.missedWins},
                                   {"mean_loss", rounded(player.meanLoss(), 4)}});
    fmt::print("{}\n", toText(json));
}

void printSummary(const std::vector<ReviewedGame>& games, const std::string& folder) {
    Table table{{"Player", "Games", "Moves", "Mistakes", "Deciding", "Missed wins", "Lost a move"}};
    for (const PlayerSummary& player : summariesOf(games))
        table.push_back({player.name, std::to_string(player.games), std::to_string(player.moves),
                         std::to_string(player.mistakes), std::to_string(player.deciding),
                         std::to_string(player.missedWins),
                         fmt::format("{:.1f}%", 100 * player.meanLoss())});
    fmt::print("{}{}\n", layOut(table),
               games.size() == 1 ? "The review is " + games.front().file
                                 : fmt::format("The {} reviews are in {}", games.size(), folder));
}

}  // namespace

int reviewGames(const ReviewOptions& options) {
    std::vector<ReviewedGame> games;
    for (const std::string& source : options.sources)
        readSource(source, options, games);
    std::error_code error;
    if (fs::create_directories(options.out, error); error)
        throw InputError("cannot make the folder {}: {}", options.out, error.message());
    Reviewers(options, games).run();
    if (options.json)
        printJson(games);
    else
        printSummary(games, options.out);
    return 0;
}

}  // namespace pentad::analysis
