#include <gmock/gmock.h>

#include <cmath>

#include "brain/core/random.h"
#include "tests/support/files.h"
#include "tools/match/ratings.h"
#include "tools/match/report.h"
#include "tools/match/schedule.h"

namespace pentad::match::statistics_test {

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

TEST(Ratings, ShortEncountersDoNotPullAFieldTogether) {
    constexpr int kEngines = 40;
    Random random(3);
    Results results(kEngines);
    for (int weaker = 0; weaker < kEngines; ++weaker) {
        for (int stronger = weaker + 1; stronger < kEngines; ++stronger) {
            const double chance = scoreOfElo(20 * (stronger - weaker));
            Pentanomial pair{};
            ++pair[2 * int(random.below(1000) < chance * 1000) +
                   2 * int(random.below(1000) < chance * 1000)];
            results.add(pair, stronger, weaker);
        }
    }
    const auto ratings = fitRatings(results.standings, {.isAverage = true});
    int hits = 0;
    for (int engine = 0; engine < kEngines; ++engine) {
        hits +=
            int(std::abs(ratings[engine]->elo - 20 * (engine - 19.5)) <= ratings[engine]->error);
        EXPECT_LT(ratings[engine]->error, 200);
    }
    EXPECT_GE(hits, 36);
    EXPECT_NEAR(ratings.back()->elo - ratings.front()->elo, 780, 200);
}

TEST(Ratings, CountOneDrawForAnEngineThatLostAll) {
    const Results results =
        Results(3).add({0, 0, 5, 0, 0}).add({0, 0, 0, 0, 5}, 0, 2).add({0, 0, 0, 0, 5}, 1, 2);
    EXPECT_NEAR(results.rating(2).elo, eloOfScore(0.5 / 20), 0.01);
    const Rating turned = fitRatings(results.standings, {.engine = 2})[0].value();
    EXPECT_NEAR(turned.elo, -results.rating(2).elo, 0.01);
    EXPECT_NEAR(turned.error, results.rating(2).error, 0.01);
}

// The counts and figures in this test and the next are those that fastchess publishes as its own
// tests. Its error is half the distance between the Elos at the two ends of the score's interval.
TEST(Ratings, AgreeWithFastchess) {
    struct Case {
        Pentanomial pairs;
        double elo, error, normalised, normalisedError;
    };
    for (const Case& each : {Case{{34, 54, 63, 64, 75}, 55.58, 27.65, 57.94, 28.28},
                             Case{{332, 433, 498, 333, 334}, -8.64, 10.33, -9.17, 10.96},
                             Case{{7895, 8757, 5685, 568, 9999}, -21.04, 2.95, -19.01, 2.65}}) {
        const Rating rating = Results().add(each.pairs).rating();
        EXPECT_NEAR(-rating.elo, each.elo, 0.006);
        EXPECT_NEAR(rating.error, each.error, 0.07);
        EXPECT_NEAR(normalisedElo(each.pairs)->elo, each.normalised, 0.006);
        EXPECT_NEAR(normalisedElo(each.pairs)->error, each.normalisedError, 0.006);
    }
}

TEST(Sprt, AgreesWithFastchess) {
    const auto ratio = [](double elo0, double elo1, bool isNormalised, const Pentanomial& pairs) {
        return Sprt{.elo0 = elo0, .elo1 = elo1, .isNormalised = isNormalised}.logLikelihoodRatio(
            pairs);
    };
    EXPECT_NEAR(ratio(0, 2, true, {365, 16618, 36229, 16974, 390}), 2.25, 0.006);
    EXPECT_NEAR(ratio(-1.75, 0.25, true, {127, 4883, 10712, 5150, 104}), 3.01, 0.006);
    EXPECT_NEAR(ratio(0, 5, true, {0, 0, 0, 0, 5550}), 111.82, 0.03);
    // That sweep has a closed form, which gives 111.798.
    const double lead = 5 * std::sqrt(2) * std::log(10) / 800;
    EXPECT_NEAR(ratio(0, 5, true, {0, 0, 0, 0, 5550}),
                5550 * std::log1p(lead / std::hypot(1, lead)), 0.001);
    EXPECT_NEAR(ratio(0.5, 2.5, false, {223, 9863, 21279, 10037, 246}), -3.07, 0.006);
    EXPECT_NEAR(ratio(0, 2, false, {871, 26175, 55983, 26678, 821}), -4.98, 0.006);
}

TEST(Sprt, TakesItsBoundsFromTheErrorRates) {
    const Sprt sprt = SprtTerms{0.01, 0.2, true}.appliedTo(Sprt{0, 100}).value();
    EXPECT_NEAR(sprt.upperBound(), std::log(80), 1e-9);
    EXPECT_NEAR(sprt.lowerBound(), std::log(0.2 / 0.99), 1e-9);
    EXPECT_EQ(sprt.verdict({0, 0, 0, 0, 12}), Sprt::Verdict::Undecided);
    EXPECT_EQ(sprt.verdict({0, 0, 0, 0, 16}), Sprt::Verdict::H1);
    EXPECT_EQ(sprt.verdict({6, 0, 0, 0, 0}), Sprt::Verdict::H0);
    EXPECT_EQ(sprt.verdict({0, 0, 30, 0, 0}), Sprt::Verdict::H0);
    EXPECT_THAT(
        [] {
            SprtTerms({0.5, 0.5, {}}).appliedTo(Sprt());
        },
        test::isRefusedWith("sum is below 1"));
    EXPECT_THAT([] { SprtTerms({0.1, {}, {}}).appliedTo({}); }, test::isRefusedWith("need --sprt"));
}

TEST(Sprt, MatchesWorkedExamples) {
    // With two possible results the test is the plain binomial one.
    const double high = scoreOfElo(10);
    EXPECT_NEAR(Sprt().logLikelihoodRatio({400, 0, 0, 0, 600}),
                600 * std::log(2 * high) + 400 * std::log(2 - 2 * high), 0.01);
    // With many pairs it nears N (s1 - s0) (2 mean - s0 - s1) / (2 variance).
    EXPECT_NEAR(Sprt().logLikelihoodRatio({1000, 2000, 4000, 2000, 1400}),
                10'400 * (high - 0.5) * (2 * 0.519231 - 0.5 - high) / (2 * 0.081361), 0.1);
    EXPECT_NEAR(Sprt().upperBound(), 2.944, 0.001);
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

std::vector<Fixture> fixtures(const MatchSettings& settings,
                              const std::vector<Stage>& stages = {}) {
    const Schedule schedule(settings, {{{0, 1}}, {{2, 5}}}, stages);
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

TEST(Schedule, KeepsItsNumbersAsTheFieldGrows) {
    Random random(4);
    for (int trial = 0; trial < 50; ++trial) {
        MatchSettings settings;
        settings.isGauntlet = trial % 3 == 0;
        settings.engines.resize(1);
        std::vector<Stage> stages;
        std::map<std::int64_t, std::tuple<int, int, Opening>> known;
        for (std::int64_t rounds = 0; stages.size() < 4;
             stages.push_back({int(settings.engines.size()), rounds})) {
            const int engines = int(settings.engines.size()) + random.between(1, 2);
            settings.engines.resize(engines);
            settings.games = random.between(1, 9);
            rounds = std::max(rounds, (*settings.games + 1) / 2);
            std::map<std::pair<int, int>, std::int64_t> games;
            for (settings.shard = {1, 3}; settings.shard.number <= 3; ++settings.shard.number) {
                for (const auto& [index, black, white, opening] : fixtures(settings, stages)) {
                    const std::tuple game(black, white, opening);
                    EXPECT_EQ(known.try_emplace(index, game).first->second, game);
                    ++games[std::minmax(black, white)];
                }
            }
            EXPECT_EQ(std::ssize(games),
                      settings.isGauntlet ? engines - 1 : engines * (engines - 1) / 2);
            EXPECT_THAT(games, testing::Each(testing::Pair(testing::_, *settings.games)));
        }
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

}  // namespace pentad::match::statistics_test
