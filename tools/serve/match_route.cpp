#include "tools/match/match_folder.h"
#include "tools/match/report.h"
#include "tools/serve/call.h"
#include "tools/serve/record_json.h"

namespace pentad::board {
namespace {

constexpr std::size_t kMostListedGames = 1000;

Json jsonOf(const match::GameResult& game) {
    const records::GameRecord& record = game.record;
    return {{"number", game.index + 1},      {"black", record.black},
            {"white", record.white},         {"rule", record.rule},
            {"size", sizeText(record.size)}, {"moves", cellNames(record.moves())},
            {"ending", endingOf(record)}};
}

Json crosstableOf(const match::Standings& standings) {
    Json engines = Json::parse(match::report(standings, std::nullopt, true)).at("engines");
    for (int engine = 0; engine < std::ssize(engines); ++engine) {
        for (int other = 0; other < std::ssize(engines); ++other) {
            const match::Tally tally = standings.between(engine, other).games;
            engines[engine]["against"].push_back({tally.wins, tally.draws, tally.losses});
        }
    }
    return engines;
}

}  // namespace

void describeMatch(const Call& call) {
    if (call.options.matches.empty())
        throw InputError("start the server with --matches DIR to see a match");
    match::Standings standings;
    std::deque<match::GameResult> latest;
    match::readMatchFolder(
        call.options.matches,
        [&](const std::vector<match::StoredEngine>& engines) {
            for (const match::StoredEngine& engine : engines)
                standings.addEngine(engine.name);
        },
        [&](const match::GameResult& game, std::size_t /*fingerprint*/) {
            standings.add(game);
            latest.push_back(game);
            if (latest.size() > kMostListedGames)
                latest.pop_front();
        });
    Json games = Json::array();
    std::ranges::transform(latest, std::back_inserter(games), jsonOf);
    call.answer(
        {{"count", standings.games()}, {"engines", crosstableOf(standings)}, {"games", games}});
}

}  // namespace pentad::board
