#include "tools/train/selfplay.h"

#include <array>
#include <mutex>
#include <unordered_set>

#include "brain/core/table_size.h"
#include "brain/gomoku/search/openings.h"
#include "tools/common/progress.h"
#include "tools/train/played_game.h"

namespace pentad::train {
namespace {

using namespace gomoku;
using records::Outcome;

// The leagues with the most players get the most games.
constexpr std::array kRuleMix{Rule::Freestyle, Rule::Freestyle, Rule::Freestyle,   Rule::Freestyle,
                              Rule::Standard,  Rule::Standard,  Rule::Renju,       Rule::Renju,
                              Rule::Renju,     Rule::Caro,      Rule::CaroOverline};
constexpr int kFewestOpeningStones = 2;
constexpr int kMostOpeningStones = 9;
constexpr Score kMostLopsidedOpening{250};
constexpr int kTriesForAnOpening = 20;
constexpr int kLongestGame = 140;
constexpr int kPliesOfAnObviousWin = 5;

class Player {
public:
    explicit Player(const SelfPlayOptions& options) : options_(options) {}

    PlayedGame play(std::int64_t index) {
        Random random(options_.seed, index);
        const Rule rule =
            options_.variant.chosenRule.value_or(kRuleMix[random.below(kRuleMix.size())]);
        const bool isLarge = rule == Rule::Freestyle && random.below(3) == 0;
        PlayedGame game{index, rule,
                        isLarge && !options_.variant.chosenSize ? BoardSize::square(20)
                                                                : options_.variant.size()};
        engine_.forget();
        game.moves = chooseOpening(game, random);

        Position position = Position::after(game.moves, game.rule, game.size);
        while (int(game.moves.size()) < std::min(kLongestGame, game.size.area())) {
            const SearchResult result =
                engine_.search(position, {.nodes = options_.nodes}, {.stopsWhenForced = false});
            game.moves.push_back(result.bestMove());
            game.scores.push_back(result.score());
            if (const auto plies = pliesToEnd(result.score());
                plies && std::abs(*plies) <= kPliesOfAnObviousWin) {
                const bool blackWins = (*plies > 0) == (position.sideToMove == Color::Black);
                game.outcome = blackWins ? Outcome::BlackWins : Outcome::WhiteWins;
                break;
            }
            position.play(result.bestMove());
        }
        return game;
    }

private:
    std::vector<Cell> chooseOpening(const PlayedGame& game, Random& random) {
        for (int tries = 1;; ++tries) {
            auto moves =
                randomOpening(game.rule, game.size,
                              random.between(kFewestOpeningStones, kMostOpeningStones), random);
            const Score score = engine_
                                    .search(Position::after(moves, game.rule, game.size),
                                            {.nodes = options_.nodes / 2 + 1})
                                    .score();
            if (std::max(score, -score) <= kMostLopsidedOpening || tries == kTriesForAnOpening)
                return moves;
        }
    }

    const SelfPlayOptions& options_;
    Engine engine_{2 * kMegabyte};
};

// More games may be asked for later, so their number is not among the settings.
Json headerOf(const SelfPlayOptions& options) {
    const Variant& variant = options.variant;
    return {{"settings",
             {{"rule", variant.chosenRule ? ruleName(variant.rule()) : "mixed"},
              {"size", variant.chosenSize ? sizeText(variant.size()) : "mixed"},
              {"nodes", options.nodes},
              {"seed", options.seed},
              {"shard", options.shard.text()}}}};
}

}  // namespace

int selfPlay(const SelfPlayOptions& options) {
    std::unordered_set<std::int64_t> stored;
    std::int64_t positions = 0;
    const auto count = [&](const PlayedGame& game) {
        stored.insert(game.index);
        positions += std::int64_t(game.scores.size());
    };
    Journal journal(
        options.out, kSelfPlayFormat, headerOf(options), [](const Json& /*header*/) {},
        [&](const std::string& line) { count(PlayedGame::parse(line)); });

    std::mutex mutex;
    std::atomic<bool> stop = false;
    std::int64_t nextIndex = 0;
    std::int64_t played = 0;
    Progress progress;
    runWorkers(options.threads, stop, [&] {
        Player player(options);
        std::unique_lock lock(mutex);
        while (!stop && nextIndex < options.games) {
            const std::int64_t index = nextIndex++;
            if (!options.shard.owns(index) || stored.contains(index))
                continue;
            lock.unlock();
            const PlayedGame game = player.play(index);
            lock.lock();
            journal.append(game.toLine());
            count(game);
            const std::int64_t toDo = (options.games - nextIndex) / options.shard.count;
            if (++played; progress.isDue())
                progress.show(fmt::format("{} games, {} positions, {}", stored.size(), positions,
                                          progress.timeLeft(played, toDo)));
        }
    });

    if (options.json)
        fmt::print("{}\n", toText(Json{{"games", stored.size()}, {"positions", positions}}));
    else
        progress.note(
            fmt::format("{} holds {} games, {} positions.", options.out, stored.size(), positions));
    return 0;
}

}  // namespace pentad::train
