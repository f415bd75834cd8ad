#include "tools/train/selfplay.h"

#include <mutex>
#include <unordered_set>

#include "tools/train/self_player.h"

namespace pentad::train {
namespace {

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

SelfPlayCount playIntoFile(const SelfPlayOptions& options, Progress& progress,
                           const std::function<bool()>& isTimeUp) {
    std::unordered_set<std::int64_t> stored;
    SelfPlayCount count;
    const auto take = [&](const PlayedGame& game) {
        count.games += int(stored.insert(game.index).second);
        count.positions += std::ssize(game.searches);
    };
    Journal journal(
        options.out, kSelfPlayFormat, headerOf(options), [](const Json& /*header*/) {},
        [&](const std::string& line) { take(PlayedGame::parse(line)); });
    journal.replaceHeader(headerOf(options));  // Games of version 1 are valid in version 2.

    std::mutex mutex;
    std::atomic<bool> stop = false;
    std::int64_t nextIndex = 0;
    std::int64_t played = 0;
    const Progress pace;
    runWorkers(options.threads, stop, [&] {
        SelfPlayer player(options.variant, options.nodes, options.weights);
        std::unique_lock lock(mutex);
        while (!stop && nextIndex < options.games && !isTimeUp()) {
            const std::int64_t index = nextIndex++;
            if (!options.shard.owns(index) || stored.contains(index))
                continue;
            lock.unlock();
            const PlayedGame game = player.play(options.seed, index);
            lock.lock();
            journal.append(game.toLine());
            take(game);
            const std::int64_t toDo = (options.games - nextIndex) / options.shard.count;
            if (++played; progress.isDue())
                progress.show(fmt::format("{} games, {} positions, {}", count.games,
                                          count.positions, pace.timeLeft(played, toDo)));
        }
    });
    return count;
}

int selfPlay(const SelfPlayOptions& options) {
    Progress progress;
    const auto [games, positions] = playIntoFile(options, progress, [] { return false; });
    if (options.json)
        fmt::print("{}\n", toText(Json{{"games", games}, {"positions", positions}}));
    else
        progress.note(
            fmt::format("{} holds {} games, {} positions.", options.out, games, positions));
    return 0;
}

}  // namespace pentad::train
