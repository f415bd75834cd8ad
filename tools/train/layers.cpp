#include "tools/train/layers.h"

#include <cassert>

namespace pentad::train {
namespace {

// Eigen is slow on short columns of unknown length, so they are taken in pieces of a known one.
using Piece = Eigen::Array<float, Layers::kRowStep, 1>;

Eigen::Map<Piece> pieceOf(float* numbers, int rows, int column, int row) {
    return Eigen::Map<Piece>(numbers + column * rows + row);
}

void forwardsByRow(Tensor weights, Tensor input, Tensor output) {
    for (int column = 0; column < input.columns; ++column) {
        Piece sum = Piece::Zero();
        for (int row = 0; row < input.rows; row += Layers::kRowStep)
            sum +=
                pieceOf(weights.values, 0, 0, row) * pieceOf(input.values, input.rows, column, row);
        output.values[column] = sum.sum();
    }
}

void backwardsByRow(Tensor weights, Tensor input, Tensor output) {
    for (int row = 0; row < input.rows; row += Layers::kRowStep) {
        const Piece weight = pieceOf(weights.values, 0, 0, row);
        Piece sum = Piece::Zero();
        for (int column = 0; column < input.columns; ++column) {
            sum += output.slopes[column] * pieceOf(input.values, input.rows, column, row);
            pieceOf(input.slopes, input.rows, column, row) += output.slopes[column] * weight;
        }
        pieceOf(weights.slopes, 0, 0, row) += sum;
    }
}

}  // namespace

void Layers::clear() {
    slopes_.head(used_).setZero();
    used_ = 0;
    wayBack_.clear();
}

Tensor Layers::make(int rows, int columns) {
    const Tensor tensor{&values_[used_], &slopes_[used_], rows, columns};
    used_ += (rows * columns / kRowStep + 1) * kRowStep;
    assert(used_ < values_.size());
    return tensor;
}

Tensor Layers::constant(int rows, int columns) {
    const Tensor output = make(rows, columns);
    output.value().setZero();
    return output;
}

Tensor Layers::pool(Tensor input, const Groups& groups) {
    const int rows = input.rows;
    assert(rows % kRowStep == 0);
    const Tensor output = make(rows, groups.size());
    for (int group = 0; group < groups.size(); ++group) {
        for (int row = 0; row < rows; row += kRowStep) {
            Piece sum = Piece::Zero();
            for (const int column : groups[group])
                sum += pieceOf(input.values, rows, column, row);
            pieceOf(output.values, rows, group, row) = sum;
        }
    }
    wayBack_.emplace_back([=, &groups] {
        for (int group = 0; group < groups.size(); ++group) {
            for (int row = 0; row < rows; row += kRowStep) {
                const Piece slope = pieceOf(output.slopes, rows, group, row);
                for (const int column : groups[group])
                    pieceOf(input.slopes, rows, column, row) += slope;
            }
        }
    });
    return output;
}

Tensor Layers::sumOfColumns(Tensor input) {
    const Tensor output = make(input.rows, 1);
    output.value() = input.value().rowwise().sum();
    wayBack_.emplace_back([=] { input.slope().colwise() += output.slope().col(0); });
    return output;
}

Tensor Layers::stack(std::initializer_list<Tensor> inputs) {
    int rows = 0;
    for (const Tensor& input : inputs)
        rows += input.rows;
    const Tensor output = make(rows, inputs.begin()->columns);
    int first = 0;
    for (const Tensor& input : inputs) {
        output.value().middleRows(first, input.rows) = input.value();
        wayBack_.emplace_back(
            [=] { input.slope() += output.slope().middleRows(first, input.rows); });
        first += input.rows;
    }
    return output;
}

Tensor Layers::dense(Tensor weights, Tensor input) {
    const Tensor output = make(weights.rows, input.columns);
    if (weights.rows == 1) {
        forwardsByRow(weights, input, output);
        wayBack_.emplace_back([=] { backwardsByRow(weights, input, output); });
        return output;
    }
    output.value().noalias() = weights.value() * input.value();
    wayBack_.emplace_back([=] {
        if (input.columns == 1)  // The general product is slow at this.
            weights.slope().noalias() += output.slope().col(0) * input.value().col(0).transpose();
        else
            weights.slope().noalias() += output.slope() * input.value().transpose();
        input.slope().noalias() += weights.value().transpose() * output.slope();
    });
    return output;
}

Tensor Layers::scale(Tensor input, float factor) {
    const Tensor output = make(input.rows, input.columns);
    output.value() = input.value() * factor;
    wayBack_.emplace_back([=] { input.slope() += output.slope() * factor; });
    return output;
}

Tensor Layers::clip(Tensor input, float threshold, float ceiling) {
    const Tensor output = make(input.rows, input.columns);
    output.value() = (input.value().array() - threshold).max(0.0F).min(ceiling);
    wayBack_.emplace_back([=] {
        for (int i = 0; i < input.rows * input.columns; ++i) {
            const float slope = output.slopes[i];
            const float room = output.values[i] * (ceiling - output.values[i]);
            input.slopes[i] += room > 0 ? slope : 0;
        }
    });
    return output;
}

Tensor Layers::add(Tensor input, Tensor column) {
    const Tensor output = make(input.rows, input.columns);
    output.value() = input.value().colwise() + column.value().col(0);
    wayBack_.emplace_back([=] {
        input.slope() += output.slope();
        column.slope() += output.slope().rowwise().sum();
    });
    return output;
}

Tensor Layers::multiply(Tensor first, Tensor second) {
    const Tensor output = make(first.rows, first.columns);
    output.value() = first.value().cwiseProduct(second.value());
    wayBack_.emplace_back([=] {
        first.slope() += output.slope().cwiseProduct(second.value());
        second.slope() += output.slope().cwiseProduct(first.value());
    });
    return output;
}

void Layers::backward() {
    for (auto step = wayBack_.rbegin(); step != wayBack_.rend(); ++step)
        (*step)();
}

}  // namespace pentad::train
