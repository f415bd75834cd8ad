#include <gmock/gmock.h>

#include "brain/gomoku/eval/weights.h"
#include "tests/support/diagram.h"
#include "tests/support/plain_board.h"
#include "tools/match/symmetry.h"
#include "tools/train/network_model.h"

namespace pentad::train::network_test {

using namespace gomoku;

class EachShape : public testing::TestWithParam<net::NamedShape> {
protected:
    // A fresh model's weights, made as large as trained ones.
    EachShape() {
        weights.rightCols(weights.cols() - layout.startOf(net::kFirstPartOfSide) / net::kLanes) *=
            3;
        model = net::Model::make(shape, quantised(weights, shape));
    }

    const net::Shape shape = GetParam().shape;
    const net::Layout layout{shape};
    NetworkMatrix weights = NetworkModel(shape, Random(1)).weights();
    std::unique_ptr<const net::Model> model;
};

INSTANTIATE_TEST_SUITE_P(Network, EachShape, testing::ValuesIn(net::kShapes),
                         [](const auto& each) { return std::string(each.param.name); });

PlayedGame gameUnder(Rule rule, int side) {
    return PlayedGame::parse(
        fmt::format("0 {} {} b d8e9f8c8e7f6e8g8b7a1d5 80,-20,40,0,10", int(rule), side));
}

std::vector<NetworkSample> samplesOf(const PlayedGame& game) {
    return networkSamplesOf(game, Weights::builtIn()->tables(), {0.2});
}

// Returns the largest change that the judge made.
float expectSameAppeals(net::Network& network, const FloatNetwork& floats,
                        const NetworkSample& sample) {
    std::vector<Square> moves;
    std::vector<int> appeals;
    for (const NetworkSample::Move move : sample.moves) {
        moves.push_back(move.square);
        appeals.push_back(move.appeal);
    }
    network.correctAppeals(sample.tablesScore, moves, appeals);
    const auto unjudged = floats.unjudgedAppeals();
    float largest = 0;
    for (std::size_t i = 0; i < floats.appeals().size(); ++i) {
        // Rounding decides whether a move on the border is judged.
        const float lag = (std::ranges::max(unjudged) - unjudged[i]) * kAppealPerLogit;
        if (std::abs(lag - net::kLargestLagToJudge) > 6) {
            EXPECT_NEAR(appeals[i], floats.appeals()[i] * kAppealPerLogit, 4);
        }
        largest = std::max(largest, std::abs(floats.appeals()[i] - unjudged[i]) * kAppealPerLogit);
    }
    return largest;
}

TEST_P(EachShape, InIntegersIsTheOneInFloats) {
    weights = unquantised(quantised(weights, shape), shape);
    FloatNetwork floats(shape, weights);
    float largestCorrection = 0;
    float largestVerdict = 0;
    for (const Rule rule : kRules) {
        const PlayedGame game = gameUnder(rule, rule == Rule::Freestyle ? 22 : 15);
        for (const NetworkSample& sample : samplesOf(game)) {
            const Board board(Position::after(std::span(game.moves).first(sample.stones.size()),
                                              rule, game.size));
            const auto network = model->watch(board);
            floats.look(sample);
            const float correction = floats.value() * kPointsPerLogit - float(sample.tablesScore);
            EXPECT_NEAR(int(network->correction(sample.tablesScore)), correction, 10);
            largestCorrection = std::max(largestCorrection, std::abs(correction));
            largestVerdict = std::max(largestVerdict, expectSameAppeals(*network, floats, sample));
        }
    }
    EXPECT_GT(largestCorrection, 40);
    EXPECT_EQ(largestVerdict > 8, shape.reach > 0) << largestVerdict;
}

constexpr float kPolicyWeight = 2;

double lossOf(FloatNetwork& network, const NetworkSample& sample) {
    LossSum judged;
    LossSum unjudged;
    network.look(sample, {1, 2});
    network.addLoss(judged, kPolicyWeight);
    std::vector logits(network.unjudgedAppeals().begin(), network.unjudgedAppeals().end());
    unjudged.addPolicy(logits, sample.shares);
    return judged.mean().value +
           kPolicyWeight * (FloatNetwork::kPolicyShare * judged.mean().policy +
                            FloatNetwork::kUnjudgedShare * unjudged.mean().policy);
}

// The directions are drawn without a look at the gradient, so one that is left at zero fails.
TEST_P(EachShape, TheGradientOfEveryGroupIsItsSlope) {
    NetworkSample sample = samplesOf(gameUnder(Rule::Renju, 15)).back();
    sample.winChance = sample.tablesScore > Score::Draw ? 0 : 1;
    sample.shares = {0.5F, 0.3F, 0.2F};
    FloatNetwork network(shape, weights);
    lossOf(network, sample);
    network.addGradient();

    Random random(2);
    for (int number = 0; number < net::kPartCount; ++number) {
        const int start = layout.startOf(net::Part(number), sideOf(sample.rule, sample.mover()));
        const int size = layout[net::Part(number)].size();
        auto group = weights.reshaped().segment(start, size);
        const Eigen::VectorXf original = group;
        int agreements =
            0;  // A step across the bend of a clip spoils a slope, so a few may be off.
        for (int round = 0; round < 9 && size > 0; ++round) {
            Eigen::VectorXf step(size);
            for (float& change : step)
                change = random.below(2) == 0 ? 4e-4F : -4e-4F;
            group = original + step;
            const double above = lossOf(network, sample);
            group = original - step;
            const double rise = (above - lossOf(network, sample)) / 2;
            group = original;
            const double expected = network.gradient().reshaped().segment(start, size).dot(step);
            agreements += int(rise != 0 && std::abs(expected - rise) < 0.1 * std::abs(rise));
        }
        EXPECT_GE(agreements, size > 0 ? 6 : 0) << "part " << number;
    }
}

std::vector<int> appealsOf(net::Network& network, const Board& board) {
    std::vector<Square> moves;
    for (const Square square : board.emptyCells())
        moves.push_back(square);
    std::vector<int> appeals(moves.size());
    network.correctAppeals(Score::Draw, moves, appeals);
    return appeals;
}

TEST_P(EachShape, CatchesUpToWhatARecountGivesOnEitherPath) {
    Random random(7);
    for (const Rule rule : kRules) {
        Position position =
            test::randomPosition(rule, {random.between(5, 22), random.between(12, 22)}, 10, random);
        Board board(position);
        const auto network = model->watch(board);
        for (int step = 0; step < 50; ++step) {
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
            const auto fresh = model->watch(recounted);
            const Score byTables{step % 3 * 100};  // Some questions come up again, some almost.
            ASSERT_EQ(network->correction(byTables), fresh->correction(byTables))
                << test::pictureOf(position);
            ASSERT_EQ(appealsOf(*network, board), appealsOf(*fresh, recounted));
        }
    }
}

// That needs a board on which the blocks lie symmetrically.
TEST_P(EachShape, SeesAllEightSymmetriesAlike) {
    const PlayedGame game = gameUnder(Rule::Standard, 15);
    std::set<Score> corrections;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        const Board board(Position::after(match::transformed(game.moves, symmetry, game.size),
                                          game.rule, game.size));
        corrections.insert(model->watch(board)->correction(Score::Draw));
    }
    EXPECT_THAT(corrections, testing::ElementsAre(testing::Ne(Score::Draw)));
}

}  // namespace pentad::train::network_test
