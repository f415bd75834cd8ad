#include "tools/train/principal_axes.h"

#include <Eigen/Eigenvalues>
#include <utility>

#include "tools/train/saved_matrix.h"

namespace pentad::train {
namespace {

constexpr float kMomentMemory = 0.995F;

}  // namespace

void PrincipalAxes::watch(const Matrix& slopes) {
    rows_.moments = kMomentMemory * rows_.moments + slopes * slopes.transpose();
    columns_.moments = kMomentMemory * columns_.moments + slopes.transpose() * slopes;
}

PrincipalAxes::Matrix PrincipalAxes::Side::realign() {
    // In floats, the weak axes would drown in the rounding of the strong ones.
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(moments.cast<double>());
    const Matrix old = std::exchange(axes, solver.eigenvectors().cast<float>());
    return old.transpose() * axes;
}

void PrincipalAxes::realign(Matrix& meanSlopes, Matrix& meanSquares) {
    const Matrix left = rows_.realign().transpose();
    const Matrix right = columns_.realign();
    meanSlopes = left * meanSlopes * right;
    meanSquares = left.cwiseAbs2() * meanSquares * right.cwiseAbs2();
}

PrincipalAxes::Matrix PrincipalAxes::turned(const Matrix& plain) const {
    return rows_.axes.transpose() * plain * columns_.axes;
}

PrincipalAxes::Matrix PrincipalAxes::turnedBack(const Matrix& turned) const {
    return rows_.axes * turned * columns_.axes.transpose();
}

Json PrincipalAxes::state() const {
    return {saved(rows_.moments), saved(rows_.axes), saved(columns_.moments), saved(columns_.axes)};
}

void PrincipalAxes::restore(const Json& state) {
    std::size_t next = 0;
    for (Matrix* matrix : {&rows_.moments, &rows_.axes, &columns_.moments, &columns_.axes})
        restoreMatrix(state.at(next++), *matrix);
}

}  // namespace pentad::train
