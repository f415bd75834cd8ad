#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pentad::match {

// How many game pairs gave the first engine 0, 1/2, 1, 3/2 and 2 points. The two games of an
// opening are far from independent, so the pair is the unit of every statistic.
using Pentanomial = std::array<std::int64_t, 5>;

// The expected score of a player who is this much stronger, and back.
double scoreOfElo(double elo);
double eloOfScore(double score);

// A sequential test of "the first engine is elo0 stronger" (H0) against "it is elo1 stronger" (H1),
// with a 5% chance of each error.
struct Sprt {
    enum class Verdict { Undecided, H0, H1 };

    double elo0 = 0;
    double elo1 = 10;

    // `0,10`. Throws InputError.
    static Sprt parse(std::string_view text);

    static double bound();
    double logLikelihoodRatio(const Pentanomial& pairs) const;
    Verdict verdict(const Pentanomial& pairs) const;
};

}  // namespace pentad::match
