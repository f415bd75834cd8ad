#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace pentad::match {

// How many game pairs gave the first engine 0, 1/2, 1, 3/2 and 2 points. The two games of an
// opening are far from independent, so the pair is the unit of every statistic.
using Pentanomial = std::array<std::int64_t, 5>;

// The expected score of a player who is this much stronger, and back.
double scoreOfElo(double elo);
double eloOfScore(double score);

// The first engine's lead in units of the spread of the pairs, which does not depend on how drawish
// the games are. Nothing if all pairs ended alike.
struct NormalisedElo {
    double elo;
    double error;  // Half the width of the 95% interval.
};
std::optional<NormalisedElo> normalisedElo(const Pentanomial& pairs);

constexpr double kSigmasFor95Percent = 1.959964;

// A sequential test of "the first engine is elo0 stronger" (H0) against "it is elo1 stronger" (H1).
struct Sprt {
    enum class Verdict { Undecided, H0, H1 };

    double elo0 = 0;
    double elo1 = 10;
    double alpha = 0.05;  // The chance of accepting H1 when H0 holds.
    double beta = 0.05;   // And the reverse.
    bool isNormalised = false;

    // `0,10`. Throws InputError.
    static Sprt parse(std::string_view text);

    double lowerBound() const;
    double upperBound() const;
    double logLikelihoodRatio(const Pentanomial& pairs) const;
    Verdict verdict(const Pentanomial& pairs) const;
};

// What the flags beside --sprt say.
struct SprtTerms {
    std::optional<double> alpha;
    std::optional<double> beta;
    std::optional<bool> isNormalised;

    // Throws InputError if they do not fit.
    std::optional<Sprt> appliedTo(std::optional<Sprt> sprt) const;
};

}  // namespace pentad::match
