#include <gmock/gmock.h>

#include "protocol/records/notation.h"
#include "tests/support/diagram.h"
#include "tests/support/plain_board.h"
#include "tools/match/symmetry.h"
#include "tools/train/network_model.h"

namespace pentad::train {
namespace {

using namespace gomoku;

// A fresh model's weights, made as large as trained ones.
NetworkMatrix someWeights() {
    NetworkMatrix weights = NetworkModel(Random(1)).weights();
    weights.rightCols(kSideCount * net::kHeadVectors) *= 3.5F;
    return weights;
}

PlayedGame gameUnder(Rule rule, int side) {
    return PlayedGame::parse(
        fmt::format("0 {} {} b d8e9f8c8e7f6e8g8b7a1d5 80,-20,40,0,10", int(rule), side));
}

std::vector<int> appealsOf(net::Network& network, const std::vector<Square>& moves) {
    std::vector<int> appeals(moves.size());
    network.correctAppeals(moves, appeals);
    return appeals;
}

TEST(Network, InIntegersIsTheOneInFloats) {
    const NetworkMatrix weights = someWeights();
    const std::vector<std::int16_t> numbers = quantised(weights);
    const net::Weights integers(net::Numbers{numbers});
    FloatNetwork floats(weights);
    float largest = 0;
    for (const Rule rule : kRules) {
        const PlayedGame game = gameUnder(rule, rule == Rule::Freestyle ? 22 : 15);
        for (const NetworkSample& sample : networkSamplesOf(game, 0.2)) {
            const Board board(
                Position::after(std::span(game.moves).first(sample.ply), rule, game.size));
            net::Network network(board, integers);
            floats.look(sample);
            const float correction = floats.value() * kPointsPerLogit - float(sample.tablesScore);
            EXPECT_NEAR(int(network.correction(sample.tablesScore)), correction, 12);
            largest = std::max(largest, std::abs(correction));
            for (const NetworkSample::Move move : sample.moves)
                EXPECT_NEAR(move.appeal + appealsOf(network, {move.square})[0],
                            floats.appeal(move) * kAppealPerLogit, 2);
        }
    }
    EXPECT_GT(largest, 80);
}

TEST(Network, ItsGradientIsItsSlope) {
    NetworkMatrix weights = someWeights();
    const PlayedGame game = gameUnder(Rule::Renju, 15);
    NetworkSample sample = networkSamplesOf(game, 0.2).back();
    sample.winChance = sample.tablesScore > Score::Draw ? 0 : 1;
    FloatNetwork network(weights);
    const auto loss = [&] {
        LossSum sum;
        network.look(sample, {1, 3});
        network.addLoss(sum);
        return sum.mean().value + FloatNetwork::kPolicyShare * sum.mean().policy;
    };
    NetworkMatrix gradient = NetworkMatrix::Zero(weights.rows(), weights.cols());
    loss();
    network.addGradient(gradient);

    // A step across the bend of a clip spoils a slope, so a few may be off.
    int checked = 0;
    int wrong = 0;
    for (Eigen::Index i = net::kChannels; i < weights.size(); ++i) {
        const float slope = gradient(i);
        if (std::abs(slope) < 0.002F)
            continue;
        constexpr float kStep = 0.001F;
        const float original = std::exchange(weights(i), weights(i) + kStep);
        const double above = loss();
        weights(i) = original - kStep;
        wrong += int(std::abs((above - loss()) / (2 * kStep) - slope) > 0.05 * std::abs(slope));
        weights(i) = original;
        ++checked;
    }
    EXPECT_GT(checked, 200);
    EXPECT_LT(wrong, checked / 50);
}

TEST(Network, CatchesUpToWhatARecountGivesOnEitherPath) {
    Random random(7);
    for (const Rule rule : kRules) {
        Position position =
            test::randomPosition(rule, {random.between(5, 22), random.between(12, 22)}, 10, random);
        Board board(position);
        net::Network network(board, net::Weights::builtIn());
        for (int step = 0; step < 100; ++step) {
            if (board.ply() > 0 && random.below(5) < 2) {
                board.undo();
                position.stones.pop_back();
                position.sideToMove = opponent(position.sideToMove);
            } else {
                position.play(test::cellsOf(board.emptyCells())[random.below(board.emptyCount())]);
                board.play(Square(position.stones.back().cell));
            }
            if (random.below(2) == 0)
                continue;
            const Board recounted(position, CpuPath::Portable);
            net::Network fresh(recounted, net::Weights::builtIn());
            const Score byTables{step % 3 * 100};  // Some questions come up again, some almost.
            ASSERT_EQ(network.correction(byTables), fresh.correction(byTables))
                << test::pictureOf(position);
            std::vector<Square> moves;
            for (const Square square : board.emptyCells())
                moves.push_back(square);
            ASSERT_EQ(appealsOf(network, moves), appealsOf(fresh, moves));
        }
    }
}

TEST(Network, SeesAllEightSymmetriesAlike) {
    for (const int side : {15, 20}) {
        const PlayedGame game = gameUnder(Rule::Standard, side);
        std::set<Score> corrections;
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            const Board board(Position::after(match::transformed(game.moves, symmetry, game.size),
                                              game.rule, game.size));
            corrections.insert(
                net::Network(board, net::Weights::builtIn()).correction(Score::Draw));
        }
        EXPECT_THAT(corrections, testing::ElementsAre(testing::Ne(Score::Draw)));
    }
}

}  // namespace
}  // namespace pentad::train
