#include "tools/match/sprt.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <sstream>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad::match {
namespace {

constexpr double kLargestElo = 1000;
constexpr double kLargestNormalisedElo = 100;

// The normalised Elo of pairs whose mean score is one standard deviation above a half.
constexpr double kEloPerDeviation = 800 / std::numbers::ln10 / std::numbers::sqrt2;

// Keeps every result possible, so that a clean sweep has a finite likelihood.
constexpr double kLeastCount = 1e-3;

using PerScore = std::array<double, 5>;
constexpr PerScore kScores{0, 0.25, 0.5, 0.75, 1};

struct Moments {
    double mean;
    double deviation;
};

Moments momentsOf(const auto& weights) {
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < kScores.size(); ++i) {
        total += double(weights[i]);
        sum += double(weights[i]) * kScores[i];
        squares += double(weights[i]) * kScores[i] * kScores[i];
    }
    const double mean = sum / total;
    return {mean, std::sqrt(squares / total - mean * mean)};
}

// The likeliest expected counts among those under which `gapOf(score)` averages zero. They are
// count / (1 + tilt * gap), with the one tilt that meets the condition.
PerScore likeliest(const PerScore& counts, auto gapOf) {
    PerScore gaps{};
    std::ranges::transform(kScores, gaps.begin(), gapOf);
    double low = -1 / std::ranges::max(gaps);
    double high = -1 / std::ranges::min(gaps);
    PerScore expected{};
    for (int step = 0; step < 50; ++step) {
        const double tilt = (low + high) / 2;
        for (std::size_t i = 0; i < gaps.size(); ++i)
            expected[i] = counts[i] / (1 + tilt * gaps[i]);
        (std::inner_product(gaps.begin(), gaps.end(), expected.begin(), 0.0) > 0 ? low : high) =
            tilt;
    }
    return expected;
}

PerScore likeliestWithElo(const PerScore& counts, double elo) {
    return likeliest(counts, [mean = scoreOfElo(elo)](double score) { return score - mean; });
}

// The condition is mean - 1/2 = lead * deviation. The deviation is no average, so each round puts
// its tangent at the last round's distribution in its place.
PerScore likeliestWithNormalisedElo(const PerScore& counts, double elo) {
    const double lead = elo / kEloPerDeviation;
    PerScore expected{1, 1, 1, 1, 1};
    for (int round = 0; round < 30; ++round) {
        const Moments last = momentsOf(expected);
        expected = likeliest(counts, [&](double score) {
            const double tangent =
                (last.deviation + std::pow(score - last.mean, 2) / last.deviation) / 2;
            return score - 0.5 - lead * tangent;
        });
    }
    return expected;
}

}  // namespace

std::optional<NormalisedElo> normalisedElo(const Pentanomial& pairs) {
    if (std::ranges::count(pairs, 0) + 1 >= std::ssize(pairs))
        return std::nullopt;
    const auto [mean, deviation] = momentsOf(pairs);
    const double count = std::accumulate(pairs.begin(), pairs.end(), 0.0);
    return NormalisedElo{kEloPerDeviation * (mean - 0.5) / deviation,
                         kEloPerDeviation * kSigmasFor95Percent / std::sqrt(count)};
}

double scoreOfElo(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

double eloOfScore(double score) {
    return 400 * std::log10(score / (1 - score));
}

Sprt Sprt::parse(std::string_view text) {
    std::istringstream stream{std::string(trimmed(text))};
    Sprt sprt;
    char comma = 0;
    stream >> sprt.elo0 >> comma >> sprt.elo1;
    if (stream.fail() || !stream.eof() || comma != ',' || sprt.elo0 >= sprt.elo1 ||
        sprt.elo0 < -kLargestElo || sprt.elo1 > kLargestElo)
        throw InputError("--sprt: {} is not two rising Elo bounds within {}, such as 0,10",
                         excerpt(text), kLargestElo);
    return sprt;
}

double Sprt::lowerBound() const {
    return std::log(beta / (1 - alpha));
}

double Sprt::upperBound() const {
    return std::log((1 - beta) / alpha);
}

double Sprt::logLikelihoodRatio(const Pentanomial& pairs) const {
    if (pairs == Pentanomial())
        return 0;
    PerScore counts{};
    std::ranges::transform(pairs, counts.begin(),
                           [](std::int64_t count) { return std::max(double(count), kLeastCount); });
    const auto fit = isNormalised ? likeliestWithNormalisedElo : likeliestWithElo;
    const PerScore underH0 = fit(counts, elo0);
    const PerScore underH1 = fit(counts, elo1);
    double ratio = 0;
    for (std::size_t i = 0; i < counts.size(); ++i)
        ratio += counts[i] * std::log(underH1[i] / underH0[i]);
    return ratio;
}

Sprt::Verdict Sprt::verdict(const Pentanomial& pairs) const {
    const double ratio = logLikelihoodRatio(pairs);
    if (ratio >= upperBound())
        return Verdict::H1;
    return ratio <= lowerBound() ? Verdict::H0 : Verdict::Undecided;
}

std::optional<Sprt> SprtTerms::appliedTo(std::optional<Sprt> sprt) const {
    if (!sprt && (alpha || beta || isNormalised.has_value()))
        throw InputError("--alpha, --beta and --sprt-model need --sprt ELO0,ELO1");
    if (!sprt)
        return sprt;
    sprt->alpha = alpha.value_or(sprt->alpha);
    sprt->beta = beta.value_or(sprt->beta);
    sprt->isNormalised = isNormalised.value_or(sprt->isNormalised);
    if (!(sprt->alpha > 0 && sprt->beta > 0 && sprt->alpha + sprt->beta < 1))
        throw InputError(
            "--alpha and --beta are chances above 0 whose sum is below 1, such as 0.05");
    if (sprt->isNormalised && std::max(-sprt->elo0, sprt->elo1) > kLargestNormalisedElo)
        throw InputError("--sprt: bounds in normalised Elo must be within {}",
                         kLargestNormalisedElo);
    return sprt;
}

}  // namespace pentad::match
