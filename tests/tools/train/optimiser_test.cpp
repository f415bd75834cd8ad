#include <gmock/gmock.h>

#include "tools/train/network_model.h"

namespace pentad::train::optimiser_test {

using namespace gomoku::net;
using Eigen::MatrixXf;

constexpr Shape kShape = kShapes[1].shape;
constexpr Layout kLayout{kShape};

MatrixXf noise(int rows, int columns, Random& random) {
    MatrixXf matrix(rows, columns);
    for (float& number : matrix.reshaped())
        number = float(2 * random.fraction() - 1);
    return matrix;
}

NetworkMatrix zeros() {
    return NetworkMatrix::Zero(kLanes, kLayout.numberCount() / kLanes);
}

Eigen::Map<MatrixXf> layerOf(NetworkMatrix& numbers, Part part, int side) {
    return {numbers.data() + kLayout.startOf(part, side), kLayout[part].rows,
            kLayout[part].columns};
}

TEST(PrincipalAxes, GatherSlopesThatVaryTogetherAndKeepTheMeans) {
    Random random(1);
    PrincipalAxes axes(4, 6);
    MatrixXf means = noise(4, 6, random);
    MatrixXf squares = noise(4, 6, random).cwiseAbs2();
    const MatrixXf plainMeans = means;
    const float totalOfSquares = squares.sum();

    // The second slopes drown the first, and start from axes that have turned already.
    for (const float size : {1.0F, 1000.0F}) {
        const MatrixXf slopes = size * noise(4, 1, random) * noise(1, 6, random);
        axes.watch(slopes);
        axes.realign(means, squares);
        EXPECT_NEAR(axes.turned(slopes).cwiseAbs().maxCoeff() / slopes.norm(), 1, 1e-4);
        EXPECT_TRUE(axes.turnedBack(means).isApprox(plainMeans, 1e-4F));
        EXPECT_NEAR(squares.sum(), totalOfSquares, 1e-3);
    }
}

// Plain Adam would move each weight by the same amount, whatever the size of its slope.
TEST(NetworkModel, MovesALayerAlongSlopesThatVaryTogether) {
    Random random(2);
    NetworkMatrix gradient = zeros();
    auto slopes = layerOf(gradient, Part::Hidden, 3);
    slopes = noise(int(slopes.rows()), 1, random) * noise(1, int(slopes.cols()), random);
    NetworkModel model(kShape, zeros());
    for (int step = 0; step < 30; ++step)
        model.step(gradient, 0);
    model.step(gradient, 0.01F);

    NetworkMatrix weights = model.weights();
    EXPECT_TRUE(
        layerOf(weights, Part::Hidden, 3).normalized().isApprox(-slopes.normalized(), 0.01F));
    EXPECT_GT(layerOf(weights, Part::Hidden, 3).norm(), layerOf(weights, Part::Hidden, 0).norm());
}

TEST(NetworkModel, GoesOnFromItsStateAsIfItHadNotStopped) {
    Random random(3);
    const NetworkMatrix first = noise(kLanes, int(zeros().cols()), random);
    const NetworkMatrix second = noise(kLanes, int(zeros().cols()), random);
    NetworkModel whole(kShape, Random(1));
    for (int step = 0; step < 110; ++step)
        whole.step(first, 0.001F);
    NetworkModel resumed(kShape, Random(2));
    resumed.restore(Json::from_cbor(Json::to_cbor(whole.state())));

    for (int step = 0; step < 20; ++step) {
        whole.step(second, 0.001F);
        resumed.step(second, 0.001F);
    }
    EXPECT_TRUE(resumed.weights() == whole.weights());
}

}  // namespace pentad::train::optimiser_test
