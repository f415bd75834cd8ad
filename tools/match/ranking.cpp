#include "tools/match/ranking.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace pentad::match {

std::vector<Placing> rank(const Standings& standings, Anchor anchor) {
    const auto ratings = fitRatings(standings, anchor);
    std::vector<Placing> placings;
    placings.reserve(ratings.size());
    for (int engine = 0; engine < int(ratings.size()); ++engine)
        placings.push_back({engine, std::nullopt, standings.total(engine), ratings[engine]});
    const auto merit = [](const Placing& each) {
        return std::tuple(each.total.games() > 0, each.rating.has_value(),
                          each.rating ? std::round(each.rating->elo * 100) : each.total.points());
    };
    std::ranges::stable_sort(placings, std::ranges::greater(), merit);
    for (int i = 0; i < int(placings.size()) && placings[i].total.games() > 0; ++i)
        placings[i].place =
            i > 0 && merit(placings[i]) == merit(placings[i - 1]) ? *placings[i - 1].place : i + 1;
    return placings;
}

std::string tallyText(const Tally& tally) {
    return fmt::format("+{} ={} -{}", tally.wins, tally.draws, tally.losses);
}

std::string percent(double part, std::int64_t whole) {
    return whole == 0 ? "-" : fmt::format("{:.1f}%", 100 * part / double(whole));
}

std::string ratingText(const std::optional<Rating>& rating, std::string_view plusMinus) {
    if (!rating || rating->error == 0)
        return rating ? "0" : "-";
    return fmt::format("{:+} {} {}", std::lround(rating->elo), plusMinus,
                       std::lround(rating->error));
}

}  // namespace pentad::match
