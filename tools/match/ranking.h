#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/match/ratings.h"

namespace pentad::match {

struct Placing {
    int engine;
    std::optional<int> place;  // Equals share one; an engine without games has none.
    Tally total;
    std::optional<Rating> rating;
};

// The best first: by rating, and then, those without one, by points.
std::vector<Placing> rank(const Standings& standings, Anchor anchor);

// `+12 =3 -5`
std::string tallyText(const Tally& tally);

// `67.5%`, or `-` of nothing.
std::string percent(double part, std::int64_t whole);

// `+45 +/- 30`; `0` for the anchor, and `-` for no rating.
std::string ratingText(const std::optional<Rating>& rating, std::string_view plusMinus = "+/-");

}  // namespace pentad::match
