#include "tools/match/ratings.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <utility>

namespace pentad::match {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kEloPerLogit = 400 / std::numbers::ln10;

struct Link {
    int first;
    int second;
    Encounter encounter;
    double leastPoints = 0;  // What the loser of a clean sweep is credited with.

    double games() const { return double(encounter.games.games()); }
    double points() const {
        return std::clamp(encounter.games.points(), leastPoints, games() - leastPoints);
    }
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

// For each engine, the first of its league: those with whom it is joined in both directions by
// chains of "took points from". Between leagues there are only clean sweeps.
std::vector<int> leaguesOf(const std::vector<Link>& links, int engines) {
    std::vector reaches(engines, std::vector<char>(engines));
    for (const Link& link : links) {
        reaches[link.first][link.second] = char(link.points() > 0);
        reaches[link.second][link.first] = char(link.points() < link.games());
    }
    for (int via = 0; via < engines; ++via)
        for (std::vector<char>& from : reaches)
            if (from[via] != 0)
                std::ranges::transform(from, reaches[via], from.begin(), std::bit_or());
    std::vector<int> leagues(engines);
    for (int engine = 0; engine < engines; ++engine)
        for (int& first = leagues[engine];
             first < engine && (reaches[first][engine] & reaches[engine][first]) == 0;)
            ++first;
    return leagues;
}

// The encounters that say something about ratings.
std::vector<Link> linksOf(const Standings& standings) {
    const int engines = int(standings.names().size());
    std::vector<Link> links;
    for (int first = 0; first < engines; ++first)
        for (int second = first + 1; second < engines; ++second)
            if (const Link link{first, second, standings.between(first, second)}; link.games() > 0)
                links.push_back(link);

    const std::vector<int> leagues = leaguesOf(links, engines);
    std::vector<double> games(engines);
    std::vector<double> gamesOutside(engines);  // By league.
    for (const Link& link : links) {
        for (const int engine : {link.first, link.second}) {
            games[engine] += link.games();
            if (leagues[link.first] != leagues[link.second])
                gamesOutside[leagues[engine]] += link.games();
        }
    }
    for (Link& link : links)
        if (const int one = leagues[link.first], other = leagues[link.second]; one != other)
            link.leastPoints = link.games() / 2 / std::min(gamesOutside[one], gamesOutside[other]);
    std::erase_if(links, [&](const Link& link) {
        return std::min(games[link.first], games[link.second]) < 2 ||
               2 * link.leastPoints >= link.games();
    });
    return links;
}

// Returns the engines that are connected with `root`, which comes first. Only their links are left,
// and these count the engines by their places in that list.
std::vector<int> narrowTo(int root, std::vector<Link>& links, int engines) {
    std::vector<int> found{root};
    std::vector<int> placeOf(engines, -1);
    placeOf[root] = 0;
    for (std::size_t before = 0; std::exchange(before, found.size()) < found.size();) {
        for (const Link& link : links) {
            if ((placeOf[link.first] < 0) == (placeOf[link.second] < 0))
                continue;
            found.push_back(placeOf[link.first] < 0 ? link.first : link.second);
            placeOf[found.back()] = int(found.size()) - 1;
        }
    }
    for (Link& link : links)
        link = {placeOf[link.first], placeOf[link.second], link.encounter, link.leastPoints};
    std::erase_if(links, [](const Link& link) { return link.first < 0; });
    return found;
}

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

std::vector<std::optional<Rating>> fitRatings(const Standings& standings, Anchor anchor) {
    std::vector<std::optional<Rating>> ratings(standings.names().size());
    std::vector<Link> links = linksOf(standings);
    if (links.empty())
        return ratings;
    const std::vector<int> engines =
        narrowTo(anchor.engine.value_or(links.front().first), links, int(ratings.size()));
    const int count = int(engines.size());
    if (count == 1)
        return ratings;

    const VectorXd logits = fitLogits(links, count);
    const MatrixXd inverse = inverseInformation(links, logits);
    const MatrixXd variance = spreadOver(
        links, count, [&](const Link& link) { return link.variance(link.expectedScore(logits)); });
    const double share = anchor.isAverage ? 1.0 / count : 0;
    for (int i = 0; i < count; ++i) {
        // How this rating moves with each engine's points.
        VectorXd response = -share * inverse.rowwise().sum();
        if (i > 0)
            response += inverse.col(i - 1);
        const double spread = std::sqrt(response.dot(variance * response));
        ratings[engines[i]] = {(logits[i] - share * logits.sum()) * kEloPerLogit,
                               kSigmasFor95Percent * spread * kEloPerLogit};
    }
    return ratings;
}

}  // namespace pentad::match
