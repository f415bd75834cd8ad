#include "tools/train/duel.h"

#include <map>
#include <mutex>

#include "brain/core/statistics.h"
#include "protocol/basics/text.h"
#include "tools/match/sprt.h"
#include "tools/train/self_player.h"

namespace pentad::train {
namespace {

using namespace gomoku;

constexpr JournalFormat kDuelFormat{"pentad-duel", 1};

using Pair = std::array<int, 2>;  // The challenger's half points as Black and as White.

class Table {
public:
    Table(const SharedWeights& challenger, const SelfPlayOptions& games)
        : games_(games),
          opener_(games.variant, games.nodes, games.weights),
          weights_{challenger, games.weights} {}

    Pair playPair(std::int64_t index) {
        Random random(games_.seed, index);
        const PlayedGame opening = opener_.open(random);
        const Position position = Position::after(opening.moves, opening.rule, opening.size);
        return {play(position, Color::Black), play(position, Color::White)};
    }

private:
    int play(Position position, Color challenger) {
        for (Engine& engine : engines_)
            engine.forget();
        while (std::ssize(position.stones) < std::min(kLongestGame, position.size.area())) {
            const int seat = position.sideToMove == challenger ? 0 : 1;
            const SearchResult result = engines_[seat].search(position, {.nodes = games_.nodes},
                                                              {.weights = weights_[seat]});
            if (isDecisive(result.score()))
                return isWin(result.score()) == (seat == 0) ? 2 : 0;
            position.play(result.bestMove());
        }
        return 1;
    }

    const SelfPlayOptions& games_;
    SelfPlayer opener_;
    std::array<SharedWeights, 2> weights_;
    std::array<Engine, 2> engines_{Engine(kMegabyte), Engine(kMegabyte)};
};

DuelResult resultOf(const std::map<std::int64_t, Pair>& pairs) {
    DuelResult result;
    RunningMean score;
    for (const auto& [index, pair] : pairs) {
        for (const int halfPoints : pair)
            ++(halfPoints == 2 ? result.wins : halfPoints == 1 ? result.draws : result.losses);
        score.add((pair[0] + pair[1]) / 4.0);
    }
    // A clean sweep counts as if one game had been drawn.
    const auto eloOf = [least = 0.25 / double(pairs.size())](double share) {
        return match::eloOfScore(std::clamp(share, least, 1 - least));
    };
    const double margin = match::kSigmasFor95Percent * score.standardError();
    result.elo = eloOf(score.mean());
    result.error = (eloOf(score.mean() + margin) - eloOf(score.mean() - margin)) / 2;
    return result;
}

}  // namespace

std::optional<DuelResult> duel(const SharedWeights& challenger, const SelfPlayOptions& games,
                               Progress& progress, const std::function<bool()>& isTimeUp) {
    std::map<std::int64_t, Pair> pairs;
    const Json header{
        {"settings", {{"challenger", challenger->name()}, {"best", games.weights->name()}}}};
    Journal journal(
        games.out, kDuelFormat, header, [](const Json& /*header*/) {},
        [&](const std::string& line) {
            const Json stored = parseJson(line);
            pairs[stored.at("pair")] = stored.at("half_points");
        });

    std::mutex mutex;
    std::atomic<bool> stop = false;
    std::int64_t nextIndex = 0;
    const std::int64_t wanted = (games.games + 1) / 2;
    runWorkers(games.threads, stop, [&] {
        Table table(challenger, games);
        std::unique_lock lock(mutex);
        while (!stop && nextIndex < wanted && !isTimeUp()) {
            const std::int64_t index = nextIndex++;
            if (pairs.contains(index))
                continue;
            lock.unlock();
            const Pair pair = table.playPair(index);
            lock.lock();
            journal.append(toText(Json{{"pair", index}, {"half_points", pair}}));
            pairs[index] = pair;
            if (progress.isDue())
                progress.show(fmt::format("Match: {} of {} games, {:+.0f} Elo", 2 * pairs.size(),
                                          2 * wanted, resultOf(pairs).elo));
        }
    });
    return std::ssize(pairs) >= wanted ? std::optional(resultOf(pairs)) : std::nullopt;
}

}  // namespace pentad::train
