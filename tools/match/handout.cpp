#include "tools/match/handout.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tools/common/rows.h"
#include "tools/match/ranking.h"
#include "tools/match/results_file.h"

namespace pentad::match {
namespace {

using client::kFaultNames;
using Placings = std::vector<Placing>;

constexpr std::string_view kMark = "<!-- results -->";

// For text in an element or in a quoted attribute.
std::string escaped(std::string_view text) {
    std::string html;
    for (const char letter : text)
        html += std::string_view("&<>\"'").find(letter) == std::string_view::npos
                    ? std::string(1, letter)
                    : fmt::format("&#{};", int(letter));
    return html;
}

// No text in it can then end the script element.
std::string scriptSafe(const Json& json) {
    std::string text;
    for (const char letter : toText(json))
        text += letter == '<' ? "\\u003c" : std::string(1, letter);
    return text;
}

std::string pointsText(const Tally& tally) {
    const std::int64_t whole = tally.wins + tally.draws / 2;
    return tally.draws % 2 == 0 ? std::to_string(whole)
           : whole == 0         ? "½"
                                : fmt::format("{}½", whole);
}

std::string placeText(const Placing& placing) {
    return placing.place ? std::to_string(*placing.place) : "";
}

std::string nameCell(const Standings& standings, int engine) {
    return fmt::format(R"(<th scope="row"><button data-engine="{}">{}</button></th>)", engine,
                       escaped(standings.names()[engine]));
}

std::string section(std::string_view id, std::string_view title, std::string_view note,
                    std::string_view head, std::string_view rows) {
    return fmt::format(
        "<section id=\"{}\"><h2>{}</h2><p>{}</p><div class=\"scroll\"><table>\n"
        "<thead><tr>{}</tr></thead><tbody>\n{}</tbody></table></div></section>\n",
        id, title, note, head, rows);
}

// All bars share the scale from `low` to `high`.
std::string errorBar(const std::optional<Rating>& rating, double low, double high) {
    if (!rating)
        return "";
    const auto at = [&](double elo) { return 100 * (elo - low) / (high - low); };
    return fmt::format(
        R"(<svg aria-hidden="true"><line class="zero" x1="{0:.1f}%" x2="{0:.1f}%" y2="100%"/>)"
        R"(<line x1="{1:.1f}%" x2="{2:.1f}%" y1="50%" y2="50%"/><circle cx="{3:.1f}%" cy="50%" r="4"/></svg>)",
        at(0), at(rating->elo - rating->error), at(rating->elo + rating->error), at(rating->elo));
}

std::string standingsSection(const Standings& standings, const Placings& placings) {
    double low = -1;
    double high = 1;
    std::string zero = "the average";
    for (const auto& [engine, place, total, rating] : placings) {
        if (!rating)
            continue;
        low = std::min(low, rating->elo - rating->error);
        high = std::max(high, rating->elo + rating->error);
        if (rating->error == 0)
            zero = escaped(standings.names()[engine]);
    }
    std::string rows;
    for (const Placing& each : placings) {
        const Tally& total = each.total;
        rows += fmt::format(
            "<tr><td>{}</td>{}<td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td>"
            "<td>{}</td><td class=\"bar\">{}</td></tr>\n",
            placeText(each), nameCell(standings, each.engine), pointsText(total), total.wins,
            total.draws, total.losses, percent(total.points(), total.games()),
            standings.forfeitCount(each.engine), ratingText(each.rating, "±"),
            errorBar(each.rating, low, high));
    }
    const bool isRated = !placings.empty() && placings.front().rating;
    return section(
        "standings", "Standings",
        isRated ? "Elo is relative to " + zero + ". The bars are 95% intervals."
                : "There are too few games for ratings.",
        "<th>Place</th><th class=\"text\">Engine</th><th>Points</th><th>Won</th><th>Drawn</th>"
        "<th>Lost</th><th>Score</th><th>Forfeits</th><th>Elo</th><th></th>",
        rows);
}

std::string crosstableSection(const Standings& standings, const Placings& placings) {
    std::string head = "<th></th><th></th>";
    std::string rows;
    int number = 0;
    for (const Placing& row : placings) {
        head += fmt::format(R"(<th title="{}">{}</th>)", escaped(standings.names()[row.engine]),
                            ++number);
        rows += fmt::format("<tr><td>{}</td>{}", number, nameCell(standings, row.engine));
        for (const Placing& column : placings) {
            const Tally tally = standings.between(row.engine, column.engine).games;
            const char* kind = tally.wins > tally.losses   ? "won"
                               : tally.wins < tally.losses ? "lost"
                                                           : "even";
            rows +=
                tally.games() == 0
                    ? "<td></td>"
                    : fmt::format(
                          R"(<td class="{}" data-engine="{}" data-opponent="{}" title="{}">{}</td>)",
                          kind, row.engine, column.engine, tallyText(tally), pointsText(tally));
        }
        rows += "</tr>\n";
    }
    return section("crosstable", "Crosstable",
                   "The points of each row against each column. A click shows the games.", head,
                   rows);
}

std::string forfeitsSection(const Standings& standings, const Placings& placings) {
    std::string rows;
    for (const Placing& each : placings)
        if (standings.forfeitCount(each.engine) > 0)
            rows += fmt::format("<tr>{}<td>{}</td></tr>\n", nameCell(standings, each.engine),
                                fmt::join(standings.forfeits(each.engine), "</td><td>"));
    if (rows.empty())
        return section("forfeits", "Forfeits", "No game was forfeited.", "", "");
    return section("forfeits", "Forfeits", "By cause. Each game's ending says what happened.",
                   fmt::format("<th class=\"text\">Engine</th><th>{}</th>",
                               fmt::join(kFaultNames, "</th><th>")),
                   rows);
}

std::string withdrawalsSection(const Standings& standings) {
    std::string rows;
    for (int engine = 0; engine < int(standings.names().size()); ++engine)
        if (const auto& cause = standings.withdrawal(engine))
            rows += fmt::format("<tr><th scope=\"row\">{}</th><td class=\"text\">{}</td></tr>\n",
                                escaped(standings.names()[engine]), escaped(*cause));
    return rows.empty()
               ? ""
               : section("withdrawn", "Withdrawn", "Any games that they had played still count.",
                         R"(<th class="text">Engine</th><th class="text">Cause</th>)", rows);
}

}  // namespace

std::string standingsCsv(const Standings& standings, Anchor anchor) {
    Json rows = Json::array();
    for (const auto& [engine, place, total, rating] : rank(standings, anchor)) {
        Json row{{"place", valueOrNull(place)},
                 {"name", standings.names()[engine]},
                 {"elo", rating ? Json(rounded(rating->elo, 2)) : Json()},
                 {"elo_error", rating ? Json(rounded(rating->error, 2)) : Json()},
                 {"games", total.games()},
                 {"points", total.points()},
                 {"wins", total.wins},
                 {"draws", total.draws},
                 {"losses", total.losses},
                 {"forfeits", standings.forfeitCount(engine)}};
        for (std::size_t fault = 0; fault < kFaultNames.size(); ++fault)
            row[std::string(kFaultNames[fault])] = standings.forfeits(engine)[fault];
        row["withdrawn"] = valueOrNull(standings.withdrawal(engine));
        rows.push_back(std::move(row));
    }
    return toCsv(rows);
}

void Page::add(const GameResult& game) {
    const BoardSize size = game.record.size;
    Json json = gameJson(game);
    json.update({{"width", size.width}, {"height", size.height}});
    games_ += (games_.empty() ? "" : ",\n") + scriptSafe(json);
    const std::string variant = fmt::format("{} on {}", game.record.rule, sizeText(size));
    if (std::ranges::count(variants_, variant) == 0)
        variants_.push_back(variant);
}

std::string Page::html(const Standings& standings, Anchor anchor) const {
    Placings placings = rank(standings, anchor);
    std::erase_if(placings, [&](const Placing& each) {
        return !each.place && standings.withdrawal(each.engine);
    });
    const std::string_view frame = pageFrame();
    const std::size_t mark = frame.find(kMark);
    std::string page(frame.substr(0, mark));
    page += fmt::format("<p>{} engines, {} game{}{}{}.</p>\n", placings.size(), standings.games(),
                        standings.games() == 1 ? "" : "s", variants_.empty() ? "" : " of ",
                        escaped(fmt::format("{}", fmt::join(variants_, ", "))));
    page += standingsSection(standings, placings) + crosstableSection(standings, placings) +
            forfeitsSection(standings, placings) + withdrawalsSection(standings);
    page += fmt::format(
        R"(<script type="application/json" id="event">{{"names":{},"games":[{}]}}</script>)",
        scriptSafe(standings.names()), games_);
    return page.append(frame.substr(mark + kMark.size()));
}

}  // namespace pentad::match
