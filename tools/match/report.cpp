#include "tools/match/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tools/common/json.h"
#include "tools/common/rows.h"
#include "tools/common/table.h"
#include "tools/match/ratings.h"

namespace pentad::match {
namespace {

std::string tallyText(const Tally& tally) {
    return fmt::format("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
}

std::string percent(double part, std::int64_t whole) {
    return whole == 0 ? "-" : fmt::format("{:.1f}%", 100 * part / double(whole));
}

std::string eloText(double elo, double error) {
    return fmt::format("{:+} +/- {}", std::lround(elo), std::lround(error));
}

std::int64_t forfeitCount(const Standings& standings, int engine) {
    const Standings::Forfeits& counts = standings.forfeits(engine);
    return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

std::string forfeitText(const Standings& standings, int engine) {
    std::vector<std::string> causes;
    for (std::size_t fault = 0; fault < client::kFaultNames.size(); ++fault)
        if (const std::int64_t count = standings.forfeits(engine)[fault]; count > 0)
            causes.push_back(fmt::format("{} {}", count, client::kFaultNames[fault]));
    return causes.empty() ? "0" : fmt::format("{}", fmt::join(causes, ", "));
}

std::string_view verdictName(Sprt::Verdict verdict) {
    constexpr std::array kNames{"undecided", "H0", "H1"};
    return kNames[int(verdict)];
}

std::string crosstable(const Standings& standings) {
    const auto ratings = fitRatings(standings);
    const int count = int(ratings.size());
    Table table{{"#", "Engine", "Elo", "Games", "Score"}};
    for (int engine = 0; engine < count; ++engine)
        table.front().push_back(fmt::format("vs {}", engine + 1));
    table.front().emplace_back("Forfeits");

    for (int engine = 0; engine < count; ++engine) {
        const Tally total = standings.total(engine);
        const auto& rating = ratings[engine];
        auto& row = table.emplace_back();
        row = {std::to_string(engine + 1), standings.names()[engine],
               engine == 0 ? "0"
               : rating    ? eloText(rating->elo, rating->error)
                           : "unknown",
               std::to_string(total.games()), percent(total.points(), total.games())};
        for (int other = 0; other < count; ++other) {
            const Tally games = standings.between(engine, other).games;
            row.push_back(games.games() == 0 ? "." : tallyText(games));
        }
        row.push_back(forfeitText(standings, engine));
    }
    return layOut(table);
}

std::string forPeople(const Standings& standings, const std::optional<Sprt>& sprt) {
    std::string text = crosstable(standings);
    text += fmt::format("\nBlack scored {}.",
                        percent(standings.forBlack().points(), standings.games()));
    if (standings.pairs() > 0)
        text +=
            fmt::format(" One colour won both games in {} of the pairs.",
                        percent(double(standings.pairsWonTwiceByOneColor()), standings.pairs()));
    text += "\n";
    if (!sprt)
        return text;

    const Pentanomial pairs = standings.between(0, 1).pairs;
    const Sprt::Verdict verdict = sprt->verdict(pairs);
    text += fmt::format("SPRT {},{}: LLR {:.2f} of +/-{:.2f}, ", sprt->elo0, sprt->elo1,
                        sprt->logLikelihoodRatio(pairs), Sprt::bound());
    if (verdict == Sprt::Verdict::Undecided)
        return text + "no verdict yet.\n";
    const bool isH1 = verdict == Sprt::Verdict::H1;
    return text + fmt::format("{} accepted: {} is {} {} Elo stronger than {}.\n",
                              verdictName(verdict), standings.names()[0],
                              isH1 ? "more than" : "less than", isH1 ? sprt->elo0 : sprt->elo1,
                              standings.names()[1]);
}

Json engineJson(const Standings& standings, int engine, const std::optional<Rating>& rating) {
    const Tally total = standings.total(engine);
    Json causes = Json::object();
    for (std::size_t fault = 0; fault < client::kFaultNames.size(); ++fault)
        if (const std::int64_t count = standings.forfeits(engine)[fault]; count > 0)
            causes[std::string(client::kFaultNames[fault])] = count;
    return {{"name", standings.names()[engine]},
            {"wins", total.wins},
            {"draws", total.draws},
            {"losses", total.losses},
            {"forfeits", forfeitCount(standings, engine)},
            {"forfeit_causes", causes},
            {"elo", rating ? Json(rounded(rating->elo, 2)) : Json()},
            {"elo_error", rating ? Json(rounded(rating->error, 2)) : Json()}};
}

Json asJsonValue(const Standings& standings, const std::optional<Sprt>& sprt) {
    const auto ratings = fitRatings(standings);
    Json json{{"games", standings.games()},
              {"engines", Json::array()},
              {"black_points", standings.forBlack().points()},
              {"pairs", standings.pairs()},
              {"pairs_won_twice_by_one_colour", standings.pairsWonTwiceByOneColor()}};
    for (int engine = 0; engine < int(ratings.size()); ++engine)
        json["engines"].push_back(engineJson(standings, engine, ratings[engine]));
    const Pentanomial pairs = standings.between(0, 1).pairs;
    if (ratings.size() == 2)
        json["pentanomial"] = pairs;
    if (sprt)
        json["sprt"] = {{"elo0", sprt->elo0},
                        {"elo1", sprt->elo1},
                        {"llr", sprt->logLikelihoodRatio(pairs)},
                        {"bound", Sprt::bound()},
                        {"verdict", verdictName(sprt->verdict(pairs))}};
    return json;
}

}  // namespace

std::string scoreLine(const Standings& standings, const std::optional<Sprt>& sprt) {
    const Tally total = standings.total(0);
    std::string line = fmt::format("{} {} ({})", standings.names()[0], tallyText(total),
                                   percent(total.points(), total.games()));
    if (const auto second = fitRatings(standings)[1])
        line += fmt::format(", Elo {}{}", eloText(-second->elo, second->error),
                            standings.names().size() > 2 ? " over " + standings.names()[1] : "");
    if (sprt)
        line +=
            fmt::format(", LLR {:.2f}", sprt->logLikelihoodRatio(standings.between(0, 1).pairs));
    return line;
}

std::string report(const Standings& standings, const std::optional<Sprt>& sprt, bool asJson) {
    return asJson ? toText(asJsonValue(standings, sprt)) + "\n" : forPeople(standings, sprt);
}

}  // namespace pentad::match
