#include <gmock/gmock.h>

#include <cmath>

#include "brain/core/random.h"
#include "tests/support/files.h"
#include "tools/match/ratings.h"
#include "tools/match/report.h"
#include "tools/match/schedule.h"

namespace pentad::match {
namespace {

using records::Outcome;

class Results {
public:
    explicit Results(int engines = 2) {
        for (int engine = 0; engine < engines; ++engine)
            standings.addEngine(std::to_string(engine));
    }

    Results& add(const Pentanomial& pairs, int first = 0, int second = 1) {
        constexpr std::array kForBlack{Outcome::WhiteWins, Outcome::Draw, Outcome::BlackWins};
        for (int halves = 0; halves < 5; ++halves) {
            for (int count = 0; count < pairs[halves]; ++count) {
                const int asBlack = std::min(halves, 2);
                standings.add({games_++, first, second, {.outcome = kForBlack[asBlack]}});
                standings.add(
                    {games_++, second, first, {.outcome = kForBlack[2 - (halves - asBlack)]}});
            }
        }
        return *this;
    }

    Rating rating(int engine = 1) const { return fitRatings(standings)[engine].value(); }

    Standings standings;

private:
    std::int64_t games_ = 0;
};

// Half of the openings favour Black so much that the two games of a pair are far from independent.
int simulatePair(double elo, Random& random) {
    const double score = scoreOfElo(elo);
    const double bias = random.below(2) * 0.3;
    const auto wins = [&](double chance) { return int(random.below(1'000'000) < chance * 1e6); };
    return 2 * wins(score + bias) + 2 * wins(score - bias);
}

// 100 pairs score 0.575 a game, with a variance of 0.063125 between pairs. So the Elo is
// 400 log10(0.575 / 0.425), and its error 1.96 sqrt(0.063125 / 100) * 400 / (ln 10 * 0.575 *
// 0.425).
TEST(Ratings, TwoEnginesGetThePentanomialEloOfAWorkedExample) {
    const Results results = Results().add({5, 15, 35, 35, 10});
    EXPECT_EQ(results.standings.between(0, 1).pairs, (Pentanomial{5, 15, 35, 35, 10}));
    EXPECT_NEAR(results.rating().elo, -52.51, 0.01);
    EXPECT_NEAR(results.rating().error, 35.01, 0.01);
}

TEST(Ratings, AddUpAlongAChainAndAreUnknownWithoutOne) {
    const Results results = Results(4).add({0, 0, 50, 0, 50}, 0, 1).add({0, 0, 50, 0, 50}, 1, 2);
    EXPECT_NEAR(results.rating(2).elo, -2 * 190.85, 0.01);
    EXPECT_NEAR(results.rating(2).error, std::sqrt(2) * results.rating(1).error, 0.01);
    EXPECT_FALSE(fitRatings(results.standings)[3]);
}

TEST(Ratings, AreFiniteAndUncertainWhateverTheResults) {
    for (const Pentanomial& pairs :
         {Pentanomial{0, 0, 0, 0, 50}, {1, 0, 0, 0, 0}, {0, 0, 9, 0, 0}}) {
        const Rating rating = Results().add(pairs).rating();
        EXPECT_LT(std::abs(rating.elo), 1000);
        EXPECT_THAT(rating.error, testing::AllOf(testing::Gt(50), testing::Lt(2000)));
    }
    EXPECT_THAT(report(Results().standings, Sprt(), false),
                testing::Not(testing::HasSubstr("nan")));
}

TEST(Ratings, TheIntervalHoldsTheTruthNineteenTimesInTwenty) {
    Random random(1);
    int hits = 0;
    for (int trial = 0; trial < 600; ++trial) {
        Pentanomial pairs{};
        for (int pair = 0; pair < 100; ++pair)
            ++pairs[simulatePair(50, random)];
        const Rating rating = Results().add(pairs).rating();
        hits += int(std::abs(rating.elo + 50) <= rating.error);
    }
    EXPECT_NEAR(hits / 600.0, 0.95, 0.025);
}

TEST(Sprt, MatchesWorkedExamples) {
    // With two possible results the test is the plain binomial one.
    const double high = scoreOfElo(10);
    EXPECT_NEAR(Sprt().logLikelihoodRatio({400, 0, 0, 0, 600}),
                600 * std::log(2 * high) + 400 * std::log(2 - 2 * high), 0.01);
    // With many pairs it nears N (s1 - s0) (2 mean - s0 - s1) / (2 variance).
    EXPECT_NEAR(Sprt().logLikelihoodRatio({1000, 2000, 4000, 2000, 1400}),
                10'400 * (high - 0.5) * (2 * 0.519231 - 0.5 - high) / (2 * 0.081361), 0.1);
    EXPECT_NEAR(Sprt::bound(), 2.944, 0.001);
}

TEST(Sprt, ReachesAVerdictOnASweepOrOnNothingButEvenPairs) {
    EXPECT_EQ(Sprt().verdict({0, 0, 0, 0, 3}), Sprt::Verdict::Undecided);
    EXPECT_EQ(Sprt().verdict({0, 0, 0, 0, 110}), Sprt::Verdict::H1);
    EXPECT_EQ(Sprt().verdict({110, 0, 0, 0, 0}), Sprt::Verdict::H0);
    EXPECT_EQ(Sprt().verdict({0, 0, 110, 0, 0}), Sprt::Verdict::H0);
    EXPECT_THAT([] { Sprt::parse("10,0"); }, test::isRefusedWith("two rising Elo bounds"));
}

TEST(Sprt, ErrsOnceInTwentyAtEitherBound) {
    const Sprt sprt{0, 60};
    Random random(2);
    for (const double truth : {sprt.elo0, sprt.elo1}) {
        int errors = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Pentanomial pairs{};
            while (sprt.verdict(pairs) == Sprt::Verdict::Undecided)
                ++pairs[simulatePair(truth, random)];
            errors += int((sprt.verdict(pairs) == Sprt::Verdict::H1) == (truth == sprt.elo0));
        }
        EXPECT_NEAR(errors / 400.0, 0.045, 0.03) << truth;
    }
}

std::vector<Fixture> fixtures(const MatchSettings& settings) {
    const Schedule schedule(settings, {{{0, 1}}, {{2, 5}}});
    std::vector<Fixture> all;
    for (auto next = schedule.from(0); next; next = schedule.from(next->index + 1))
        all.push_back(*next);
    EXPECT_EQ(std::ssize(all), schedule.gameCount());
    return all;
}

TEST(Schedule, ShardsShareOutWholePairsOfTheSameGames) {
    MatchSettings settings;
    settings.engines.resize(4);
    settings.transforms = true;
    for (const int games : {1, 6, 7}) {
        settings.games = games;
        settings.shard = {};
        std::map<std::int64_t, Fixture> left;
        for (const Fixture& game : fixtures(settings))
            left.emplace(game.index, game);
        EXPECT_EQ(std::ssize(left), 6 * games);
        for (settings.shard = {1, 5}; settings.shard.number <= 5; ++settings.shard.number) {
            for (const Fixture& game : fixtures(settings)) {
                const Fixture& same = left.at(game.index);
                EXPECT_EQ(std::tie(game.black, game.white, game.opening),
                          std::tie(same.black, same.white, same.opening));
                left.erase(game.index);
            }
        }
        EXPECT_TRUE(left.empty());
    }
}

TEST(Schedule, AGauntletPlaysEachOpeningWithBothColours) {
    MatchSettings settings;
    settings.engines.resize(3);
    settings.isGauntlet = true;
    settings.games = 4;
    std::vector<std::array<int, 3>> games;
    for (const Fixture& game : fixtures(settings))
        games.push_back({game.black, game.white, game.opening[0].x});
    EXPECT_EQ(games, (std::vector<std::array<int, 3>>{{0, 1, 0},
                                                      {1, 0, 0},
                                                      {0, 2, 0},
                                                      {2, 0, 0},
                                                      {0, 1, 2},
                                                      {1, 0, 2},
                                                      {0, 2, 2},
                                                      {2, 0, 2}}));
}

}  // namespace
}  // namespace pentad::match
