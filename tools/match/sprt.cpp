#include "tools/match/sprt.h"

#include <cmath>
#include <sstream>

#include "protocol/input_error.h"
#include "protocol/text.h"

namespace pentad::match {
namespace {

constexpr double kErrorRate = 0.05;
constexpr double kLargestElo = 1000;

// Keeps every result possible, so that a clean sweep has a finite likelihood.
constexpr double kLeastCount = 1e-3;

// The log-likelihood of the likeliest distribution with the given mean, but for a constant. That
// distribution is count / (1 + tilt * (score - mean)), with the tilt at which its mean is right.
double logLikelihood(const Pentanomial& pairs, double mean) {
    const auto sum = [&](auto term) {
        double total = 0;
        for (std::size_t i = 0; i < pairs.size(); ++i)
            total += std::max(double(pairs[i]), kLeastCount) * term(double(i) / 4 - mean);
        return total;
    };
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < 50; ++step) {
        const double tilt = (low + high) / 2;
        (sum([&](double gap) { return gap / (1 + tilt * gap); }) > 0 ? low : high) = tilt;
    }
    return -sum([&](double gap) { return std::log1p((low + high) / 2 * gap); });
}

}  // namespace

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

double Sprt::bound() {
    return std::log((1 - kErrorRate) / kErrorRate);
}

double Sprt::logLikelihoodRatio(const Pentanomial& pairs) const {
    if (pairs == Pentanomial())
        return 0;
    return logLikelihood(pairs, scoreOfElo(elo1)) - logLikelihood(pairs, scoreOfElo(elo0));
}

Sprt::Verdict Sprt::verdict(const Pentanomial& pairs) const {
    const double ratio = logLikelihoodRatio(pairs);
    if (std::abs(ratio) < bound())
        return Verdict::Undecided;
    return ratio > 0 ? Verdict::H1 : Verdict::H0;
}

}  // namespace pentad::match
