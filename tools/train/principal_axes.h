#pragma once

#include <Eigen/Core>

#include "tools/common/json.h"

namespace pentad::train {

// The inputs of a layer are sums over the board that mostly rise and fall together. Adam scales
// each weight by itself, so it crawls along their differences. It does far better in the axes along
// which the layer's slopes vary independently (SOAP: Vyas and others, 2024).
class PrincipalAxes {
public:
    using Matrix = Eigen::MatrixXf;

    // Those of a matrix of this size. They start as its plain rows and columns.
    PrincipalAxes(int rows, int columns) : rows_(rows), columns_(columns) {}

    // Takes in the slopes of one batch.
    void watch(const Matrix& slopes);

    // Turns to fit all that it has watched, and carries Adam's running means over to the new axes.
    void realign(Matrix& meanSlopes, Matrix& meanSquares);

    Matrix turned(const Matrix& plain) const;
    Matrix turnedBack(const Matrix& turned) const;

    Json state() const;
    void restore(const Json& state);

private:
    struct Side {
        explicit Side(int size)
            : moments(Matrix::Zero(size, size)), axes(Matrix::Identity(size, size)) {}

        // Returns what leads from the old axes to the new.
        Matrix realign();

        Matrix moments;
        Matrix axes;  // One to a column.
    };

    Side rows_;
    Side columns_;
};

}  // namespace pentad::train
