#include "tools/match/ratings.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace pentad::match {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kEloPerLogit = 400 / std::numbers::ln10;
constexpr double kSigmasFor95Percent = 1.959964;

// The engines that games connect with the first one, which comes first.
std::vector<int> connectedEngines(const Standings& standings) {
    std::vector<int> found{0};
    for (std::size_t next = 0; next < found.size(); ++next)
        for (int other = 0; other < int(standings.names().size()); ++other)
            if (std::ranges::count(found, other) == 0 &&
                standings.between(found[next], other).games.games() > 0)
                found.push_back(other);
    return found;
}

struct Link {
    int first;
    int second;
    Encounter encounter;

    double games() const { return double(encounter.games.games()); }
    double points() const { return std::clamp(encounter.games.points(), 0.5, games() - 0.5); }
    double expectedScore(const VectorXd& logits) const {
        return 1 / (1 + std::exp(logits[second] - logits[first]));
    }

    // The variance of the points. Results that are all alike show no spread, but that is luck and
    // not certainty; then the games count as independent tosses of a coin.
    double variance(double expected) const {
        const auto& [all, pairs, singles] = encounter;
        const std::array counts{singles.losses, singles.draws, singles.wins};
        double sum = 0;
        for (std::size_t half = 0; half < pairs.size(); ++half)
            sum += double(pairs[half]) * std::pow(double(half) / 2 - 2 * expected, 2);
        for (std::size_t half = 0; half < counts.size(); ++half)
            sum += double(counts[half]) * std::pow(double(half) / 2 - expected, 2);
        const auto occurs = [](std::int64_t count) { return count > 0; };
        const bool showsSpread = std::ranges::count_if(pairs, occurs) > 1;
        return showsSpread ? sum : std::max(sum, games() * expected * (1 - expected));
    }
};

// The sum of weight * (first - second)^2 over the links, as a matrix without the first engine.
template <typename Weight>
MatrixXd spreadOver(const std::vector<Link>& links, Eigen::Index engines, Weight weightOf) {
    MatrixXd matrix = MatrixXd::Zero(engines, engines);
    for (const Link& link : links) {
        const double weight = weightOf(link);
        matrix(link.first, link.first) += weight;
        matrix(link.second, link.second) += weight;
        matrix(link.first, link.second) -= weight;
        matrix(link.second, link.first) -= weight;
    }
    return matrix.bottomRightCorner(engines - 1, engines - 1);
}

MatrixXd inverseInformation(const std::vector<Link>& links, const VectorXd& logits) {
    const MatrixXd information = spreadOver(links, logits.size(), [&](const Link& link) {
        const double expected = link.expectedScore(logits);
        return link.games() * expected * (1 - expected);
    });
    return information.ldlt().solve(MatrixXd::Identity(information.rows(), information.cols()));
}

// Newton's method on the Bradley-Terry likelihood, in steps of at most one logit.
VectorXd fitLogits(const std::vector<Link>& links, Eigen::Index engines) {
    VectorXd logits = VectorXd::Zero(engines);
    double largest = 1;
    for (int round = 0; round < 1000 && largest > 1e-10; ++round) {
        VectorXd surplus = VectorXd::Zero(engines);
        for (const Link& link : links) {
            const double points = link.points() - link.games() * link.expectedScore(logits);
            surplus[link.first] += points;
            surplus[link.second] -= points;
        }
        const VectorXd step = inverseInformation(links, logits) * surplus.tail(engines - 1);
        largest = step.cwiseAbs().maxCoeff();
        logits.tail(engines - 1) += step / std::max(largest, 1.0);
    }
    return logits;
}

}  // namespace

std::vector<std::optional<Rating>> fitRatings(const Standings& standings) {
    std::vector<std::optional<Rating>> ratings(standings.names().size());
    ratings.front() = Rating();
    const std::vector<int> engines = connectedEngines(standings);
    const int count = int(engines.size());
    if (count == 1)
        return ratings;

    std::vector<Link> links;
    for (int first = 0; first < count; ++first)
        for (int second = first + 1; second < count; ++second)
            if (const Link link{first, second, standings.between(engines[first], engines[second])};
                link.games() > 0)
                links.push_back(link);

    const VectorXd logits = fitLogits(links, count);
    const MatrixXd inverse = inverseInformation(links, logits);
    const MatrixXd variance = spreadOver(
        links, count, [&](const Link& link) { return link.variance(link.expectedScore(logits)); });
    for (int i = 1; i < count; ++i) {
        const double spread = std::sqrt(inverse.col(i - 1).dot(variance * inverse.col(i - 1)));
        ratings[engines[i]] = {logits[i] * kEloPerLogit,
                               kSigmasFor95Percent * spread * kEloPerLogit};
    }
    return ratings;
}

}  // namespace pentad::match
