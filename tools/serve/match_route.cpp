#include <deque>

#include "tools/match/report.h"
#include "tools/match/stored_standings.h"
#include "tools/serve/record_json.h"
#include "tools/serve/server_routes.h"

namespace pentad::board {
namespace {

constexpr std::size_t kMostListedGames = 1000;

std::string idOf(std::size_t fingerprint) {
    return fmt::format("{:x}", fingerprint);
}

Json jsonOf(const match::GameResult& game, std::size_t fingerprint) {
    const records::GameRecord& record = game.record;
    return {{"id", idOf(fingerprint)},
            {"number", game.index + 1},
            {"black", record.black},
            {"white", record.white},
            {"rule", record.rule},
            {"size", sizeText(record.size)},
            {"moves", cellNames(record.moves())},
            {"ending", endingOf(record)}};
}

Json enginesOf(const match::Standings& standings) {
    Json engines = parseJson(match::report(standings, std::nullopt, true)).at("engines");
    for (int engine = 0; engine < std::ssize(engines); ++engine) {
        for (int other = 0; other < std::ssize(engines); ++other) {
            const match::Tally tally = standings.between(engine, other).games;
            engines[engine]["against"].push_back({tally.wins, tally.draws, tally.losses});
        }
    }
    return engines;
}

void sendGame(const Call& call, const std::vector<std::string>& folders) {
    const std::string id = call.text("game");
    Json nodes;
    match::readStandings(
        folders,
        [&](const match::GameResult& game, std::size_t fingerprint) {
            if (idOf(fingerprint) == id)
                nodes = nodesToJson(game.record);
        },
        [](const std::string& /*doubt*/) {});
    if (nodes.is_null())
        throw InputError("the match folder no longer holds this game");
    call.answer({{"nodes", nodes}});
}

}  // namespace

void describeMatch(const Call& call) {
    if (call.premises->options.matches.empty())
        throw InputError("start the server with --matches DIR to see a match");
    const std::vector<std::string> folders = match::matchesIn(call.premises->options.matches);
    if (call.has("game"))
        return sendGame(call, folders);

    std::deque<std::pair<match::GameResult, std::size_t>> latest;
    std::string doubts;
    const match::Standings standings = match::readStandings(
        folders,
        [&](const match::GameResult& game, std::size_t fingerprint) {
            latest.emplace_back(game, fingerprint);
            if (latest.size() > kMostListedGames)
                latest.pop_front();
        },
        [&](const std::string& doubt) { doubts += doubt + "\n"; });
    const Json none = Json::array();
    const auto [table, remarks] = folders.empty() ? match::Overview() : match::overview(standings);
    Json answer{{"count", standings.games()},
                {"engines", folders.empty() ? none : enginesOf(standings)},
                {"table", table},
                {"remarks", remarks + doubts},
                {"games", none}};
    for (const auto& [game, fingerprint] : latest)
        answer["games"].push_back(jsonOf(game, fingerprint));
    call.answer(answer);
}

}  // namespace pentad::board
