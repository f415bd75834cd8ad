#include "tools/train/learn.h"

#include <fmt/format.h>

#include <map>

#include "protocol/records/text_file.h"
#include "tools/common/plot.h"
#include "tools/common/rows.h"
#include "tools/train/duel.h"
#include "tools/train/training.h"

namespace pentad::train {
namespace {

namespace fs = std::filesystem;
using gomoku::SharedWeights;
using gomoku::Weights;

constexpr JournalFormat kLearnFormat{"pentad-learn", 1};

class School {
public:
    explicit School(const LearnOptions& options)
        : options_(options),
          dir_(options.dir),
          journal_(
              dir_ / "generations.jsonl", kLearnFormat, {{"settings", Json::object()}},
              [](const Json& /*header*/) {},
              [&](const std::string& line) { generations_.push_back(parseJson(line)); }) {
        for (const char* folder : {"games", "networks", "matches"})
            fs::create_directories(dir_ / folder);
        if (generations_.empty() && !fs::exists(networkPath(0)))
            records::writeTextFile(networkPath(0), options.selfPlay.weights->file().bytes());
        gamesBefore_ = Weights::load(networkPath(0))->file().games;
        publish();
    }

    void run() {
        while (number() <= options_.generations.value_or(INT32_MAX)) {
            if (!fs::exists(networkPath(number())) && !(collectGames() && trainChallenger()))
                return;
            if (!examine(Weights::load(networkPath(number()))))
                return;
            publish();
        }
    }

    void printReport() {
        progress_.erase();
        if (options_.json)
            fmt::print("{}\n", toText(Json{{"generations", generations_},
                                           {"best", (dir_ / "best.bin").string()}}));
        else
            fmt::print("{}The best weights are {}.\n",
                       generations_.empty() ? "" : toTable(generations_),
                       (dir_ / "best.bin").string());
    }

private:
    int number() const { return int(generations_.size()) + 1; }  // Of the generation in hand.
    fs::path networkPath(int generation) const {
        return dir_ / "networks" / fmt::format("{}.bin", generation);
    }
    template <typename Value>
    Value latest(const char* key) const {
        return generations_.empty() ? Value() : generations_.back().at(key).get<Value>();
    }
    bool isTimeUp() const {
        return options_.hours && double(timeSince(start_).count()) >= *options_.hours * 3'600'000;
    }

    // Each generation's games and match have a seed of their own.
    SelfPlayOptions gamesInto(const fs::path& file, std::int64_t count, int stream) const {
        SelfPlayOptions games = options_.selfPlay;
        games.out = file.string();
        games.games = count;
        games.weights = best_;
        games.seed = Random(options_.selfPlay.seed, 2 * number() + stream).next() >> 32;
        return games;
    }

    // Other machines may be writing there at any time, so one bad file must not stop the loop.
    void takeInShards(const fs::path& except = {}) {
        std::vector<std::pair<fs::file_time_type, fs::path>> grown;
        for (const auto& entry : fs::recursive_directory_iterator(dir_ / "games")) {
            std::error_code gone;
            const std::uintmax_t size = entry.file_size(gone);
            if (!gone && entry.path().extension() == ".txt" && entry.path() != except &&
                std::exchange(sizesSeen_[entry.path()], size) != size)
                grown.emplace_back(entry.last_write_time(gone), entry.path());
        }
        std::ranges::sort(grown);
        for (const auto& [time, path] : grown) {
            try {
                files_.add(path);
            } catch (const InputError& error) {
                progress_.note(fmt::format("Passing over {}", error.what()));
            }
        }
    }

    // Plays the games that other machines have not supplied.
    bool collectGames() {
        const SelfPlayOptions& wanted = options_.selfPlay;
        const fs::path own =
            dir_ / "games" /
            fmt::format("own-{}-seed-{}-nodes-{}.txt", number(), wanted.seed, wanted.nodes);
        takeInShards(own);
        const std::int64_t arrived = std::ssize(files_.places()) - latest<std::int64_t>("games");
        if (const std::int64_t missing = wanted.games - std::max<std::int64_t>(arrived, 0);
            missing > 0) {
            progress_.note(fmt::format("Generation {}: {} games of self-play.", number(), missing));
            playIntoFile(gamesInto(own, missing, 0), progress_, [&] { return isTimeUp(); });
        }
        if (isTimeUp())
            return false;
        takeInShards();
        return true;
    }

    bool trainChallenger() {
        const fs::path checkpoint = dir_ / "networks" / "checkpoint";
        const Recipe recipe{.start = best_,
                            .refines = true,
                            .epochs = options_.epochs,
                            .resultPercent = 0,
                            .threads = options_.selfPlay.threads,
                            .seed = options_.selfPlay.seed + number()};
        Training training(files_, options_.window, recipe, checkpoint, progress_);
        progress_.note(fmt::format("Generation {}: training on {} positions.", number(),
                                   training.positions()));
        try {
            training.resume();
        } catch (const InputError&) {
            progress_.note("The games or settings have changed, so the training starts again.");
        }
        while (!training.isFinished()) {
            if (isTimeUp())
                return false;
            training.advance();
        }
        gomoku::WeightsFile challenger = training.result();
        challenger.games = gamesBefore_ + std::ssize(files_.places());
        records::writeTextFile(networkPath(number()), challenger.bytes());
        fs::remove(checkpoint);
        return true;
    }

    bool examine(const SharedWeights& challenger) {
        const fs::path file =
            dir_ / "matches" / fmt::format("{}-{}.jsonl", number(), challenger->name());
        const auto result = duel(challenger, gamesInto(file, options_.matchGames, 1), progress_,
                                 [&] { return isTimeUp(); });
        if (!result)
            return false;
        const bool isPromoted = result->wins > result->losses;
        const Json generation{
            {"generation", number()},
            {"games", challenger->file().games - gamesBefore_},
            {"wins", result->wins},
            {"draws", result->draws},
            {"losses", result->losses},
            {"elo", rounded(result->elo, 1)},
            {"elo_error", rounded(result->error, 1)},
            {"promoted", isPromoted},
            {"total_elo",
             rounded(latest<double>("total_elo") + (isPromoted ? result->elo : 0), 1)}};
        journal_.append(toText(generation));
        progress_.note(fmt::format("Generation {}: {:+.0f} +/- {:.0f} Elo, {}promoted.", number(),
                                   result->elo, result->error, isPromoted ? "" : "not "));
        generations_.push_back(generation);
        return true;
    }

    // These files only repeat what the journal says, so a kill between them does no harm.
    void publish() {
        Plot plot{"Elo against games", "Games of self-play", "Elo above the first network"};
        plot.line = {{0, 0}};
        int best = 0;
        for (const Json& generation : generations_) {
            const double games = generation.at("games");
            plot.marks.push_back({{games, plot.line.back().y + double(generation.at("elo"))},
                                  generation.at("elo_error"),
                                  generation.at("promoted")});
            plot.line.push_back({games, generation.at("total_elo")});
            best = generation.at("promoted") ? int(generation.at("generation")) : best;
        }
        best_ = Weights::load(networkPath(best));
        records::writeTextFile(dir_ / "best.bin", best_->file().bytes());
        records::writeTextFile(dir_ / "elo.svg", plot.toSvg());
        if (!generations_.empty())
            records::writeTextFile(dir_ / "elo.csv", toCsv(generations_));
    }

    const LearnOptions& options_;
    fs::path dir_;
    TimePoint start_ = SteadyClock::now();
    Json generations_ = Json::array();
    Journal journal_;
    std::int64_t gamesBefore_ = 0;  // That the first network had seen.
    SharedWeights best_;
    GameFiles files_;
    std::map<fs::path, std::uintmax_t> sizesSeen_;
    Progress progress_;
};

}  // namespace

int learn(const LearnOptions& options) {
    School school(options);
    try {
        school.run();
    } catch (const InputError&) {
        throw;
    } catch (const std::exception& error) {
        throw std::runtime_error(fmt::format("{}; the same command resumes", error.what()));
    }
    school.printReport();
    return 0;
}

}  // namespace pentad::train
