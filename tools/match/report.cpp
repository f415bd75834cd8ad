#include "tools/match/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "protocol/basics/text.h"
#include "tools/common/json.h"
#include "tools/common/rows.h"
#include "tools/common/table.h"
#include "tools/match/names.h"
#include "tools/match/ranking.h"

namespace pentad::match {
namespace {

constexpr std::size_t kLongestRankedName = 32;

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

Table crosstable(const Standings& standings, Anchor anchor) {
    const auto ratings = fitRatings(standings, anchor);
    const int count = int(ratings.size());
    Table table{{"#", "Engine", "Elo", "Games", "Score"}};
    for (int engine = 0; engine < count; ++engine)
        table.front().push_back(fmt::format("vs {}", engine + 1));
    table.front().emplace_back("Forfeits");

    for (int engine = 0; engine < count; ++engine) {
        const Tally total = standings.total(engine);
        auto& row = table.emplace_back();
        row = {std::to_string(engine + 1), standings.names()[engine], ratingText(ratings[engine]),
               std::to_string(total.games()), percent(total.points(), total.games())};
        for (int other = 0; other < count; ++other) {
            const Tally games = standings.between(engine, other).games;
            row.push_back(games.games() == 0 ? "." : tallyText(games));
        }
        row.push_back(forfeitText(standings, engine));
    }
    return table;
}

std::string remarks(const Standings& standings) {
    const std::vector<std::string>& names = standings.names();
    std::string text;
    for (int engine = 0; engine < int(names.size()); ++engine)
        if (const auto& cause = standings.withdrawal(engine))
            text += wrapped(fmt::format("{} is withdrawn: {}", names[engine], *cause)) + "\n";
    text +=
        fmt::format("Black scored {}.", percent(standings.forBlack().points(), standings.games()));
    if (standings.pairs() > 0)
        text +=
            fmt::format(" One colour won both games in {} of the pairs.",
                        percent(double(standings.pairsWonTwiceByOneColor()), standings.pairs()));
    text += "\n";
    if (const auto lead =
            names.size() == 2 ? normalisedElo(standings.between(0, 1).pairs) : std::nullopt)
        text += fmt::format("In normalised Elo, {} is at {} against {}.\n", names[0],
                            ratingText(Rating{lead->elo, lead->error}), names[1]);
    return text;
}

Table ranking(const Standings& standings, Anchor anchor) {
    Table table{{"Place", "Engine", "Elo", "Result", "Score", "Forfeits"}};
    for (const auto& [engine, place, total, rating] : rank(standings, anchor))
        if (place || !standings.withdrawal(engine))
            table.push_back({place ? std::to_string(*place) : "-",
                             shortened(standings.names()[engine], kLongestRankedName),
                             ratingText(rating), tallyText(total),
                             percent(total.points(), total.games()),
                             forfeitText(standings, engine)});
    return table;
}

std::string sprtText(const Standings& standings, const Sprt& sprt) {
    const Pentanomial pairs = standings.between(0, 1).pairs;
    const Sprt::Verdict verdict = sprt.verdict(pairs);
    const std::string text =
        fmt::format("SPRT {},{}: LLR {:.2f} of {:.2f} to {:.2f}, ", sprt.elo0, sprt.elo1,
                    sprt.logLikelihoodRatio(pairs), sprt.lowerBound(), sprt.upperBound());
    if (verdict == Sprt::Verdict::Undecided)
        return text + "no verdict yet.\n";
    const bool isH1 = verdict == Sprt::Verdict::H1;
    return text + fmt::format("{} accepted: {} is {} {} {}Elo stronger than {}.\n",
                              verdictName(verdict), standings.names()[0],
                              isH1 ? "more than" : "less than", isH1 ? sprt.elo0 : sprt.elo1,
                              sprt.isNormalised ? "normalised " : "", standings.names()[1]);
}

std::string forPeople(const Standings& standings, const std::optional<Sprt>& sprt, Anchor anchor) {
    const auto [table, below] = overview(standings, anchor);
    const std::string rows = layOut(table);
    std::string text;
    for (const std::string_view row : split(rows, "\n"))
        text.append(standings.names().size() > 2 ? wrapped(row) : std::string(row)).append("\n");
    text.append("\n").append(below);
    return sprt ? text + sprtText(standings, *sprt) : text;
}

Json engineResultJson(const Standings& standings, int engine, const std::optional<Rating>& rating) {
    const Tally total = standings.total(engine);
    Json causes = Json::object();
    for (std::size_t fault = 0; fault < client::kFaultNames.size(); ++fault)
        if (const std::int64_t count = standings.forfeits(engine)[fault]; count > 0)
            causes[std::string(client::kFaultNames[fault])] = count;
    return {{"name", standings.names()[engine]},
            {"wins", total.wins},
            {"draws", total.draws},
            {"losses", total.losses},
            {"forfeits", standings.forfeitCount(engine)},
            {"forfeit_causes", causes},
            {"elo", rating ? Json(rounded(rating->elo, 2)) : Json()},
            {"elo_error", rating ? Json(rounded(rating->error, 2)) : Json()},
            {"withdrawn", valueOrNull(standings.withdrawal(engine))}};
}

Json asJsonValue(const Standings& standings, const std::optional<Sprt>& sprt, Anchor anchor) {
    const auto ratings = fitRatings(standings, anchor);
    Json json{{"games", standings.games()},
              {"engines", Json::array()},
              {"black_points", standings.forBlack().points()},
              {"pairs", standings.pairs()},
              {"pairs_won_twice_by_one_colour", standings.pairsWonTwiceByOneColor()}};
    for (int engine = 0; engine < int(ratings.size()); ++engine)
        json["engines"].push_back(engineResultJson(standings, engine, ratings[engine]));
    const Pentanomial pairs = standings.between(0, 1).pairs;
    if (ratings.size() == 2)
        json["pentanomial"] = pairs;
    if (const auto lead = ratings.size() == 2 ? normalisedElo(pairs) : std::nullopt)
        json.update({{"nelo", rounded(lead->elo, 2)}, {"nelo_error", rounded(lead->error, 2)}});
    if (sprt)
        json["sprt"] = {{"elo0", sprt->elo0},
                        {"elo1", sprt->elo1},
                        {"llr", sprt->logLikelihoodRatio(pairs)},
                        {"bound", sprt->upperBound()},
                        {"lower_bound", sprt->lowerBound()},
                        {"alpha", sprt->alpha},
                        {"beta", sprt->beta},
                        {"model", sprt->isNormalised ? "normalised" : "logistic"},
                        {"verdict", verdictName(sprt->verdict(pairs))}};
    return json;
}

}  // namespace

Overview overview(const Standings& standings, Anchor anchor) {
    Table table = crosstable(standings, anchor);
    const std::string text = layOut(table);
    const auto fits = [](std::string_view row) { return row.size() <= kTerminalWidth; };
    if (standings.names().size() <= 2 || std::ranges::all_of(split(text, "\n"), fits))
        return {std::move(table), remarks(standings)};
    return {ranking(standings, anchor),
            "The crosstable is too wide to show here; `pentad rate DIR --to html` has it.\n" +
                remarks(standings)};
}

std::string scoreLine(const Standings& standings, const std::optional<Sprt>& sprt) {
    const Tally total = standings.total(0);
    std::string line = fmt::format("{} {} ({})", standings.names()[0], tallyText(total),
                                   percent(total.points(), total.games()));
    if (const auto first = fitRatings(standings, {.engine = 1}).front())
        line += fmt::format(", Elo {}{}", ratingText(first),
                            standings.names().size() > 2 ? " over " + standings.names()[1] : "");
    if (sprt)
        line +=
            fmt::format(", LLR {:.2f}", sprt->logLikelihoodRatio(standings.between(0, 1).pairs));
    return line;
}

std::string report(const Standings& standings, const std::optional<Sprt>& sprt, bool asJson,
                   Anchor anchor) {
    return asJson ? toText(asJsonValue(standings, sprt, anchor)) + "\n"
                  : forPeople(standings, sprt, anchor);
}

}  // namespace pentad::match
