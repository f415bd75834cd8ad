#pragma once

#include <Eigen/Core>
#include <functional>
#include <initializer_list>
#include <span>
#include <vector>

// Layers that know their own slopes, so that a network is written only forwards.
namespace pentad::train {

// A column for each cell, region or move; a row for each channel. It owns none of its numbers.
struct Tensor {
    using View = Eigen::Map<Eigen::MatrixXf>;

    float* values;
    float* slopes;  // Of the loss, by each value.
    int rows;
    int columns;

    View value() const { return {values, rows, columns}; }
    View slope() const { return {slopes, rows, columns}; }
    Tensor withRows(int count) const { return {values, slopes, count, rows * columns / count}; }
};

// Lists of columns, each of which is added up to make one new column.
class Groups {
public:
    void clear() {
        members_.clear();
        ends_.clear();
    }

    // To the open group. Here and below, -1 stands for none.
    void add(int column) {
        if (column >= 0)
            members_.push_back(column);
    }

    // These return the number of the group.
    int close() {
        ends_.push_back(int(members_.size()));
        return size() - 1;
    }
    int closeUnlessEmpty() {
        return std::ssize(members_) > (ends_.empty() ? 0 : ends_.back()) ? close() : -1;
    }

    int size() const { return int(ends_.size()); }
    std::span<const int> operator[](int group) const {
        const int first = group == 0 ? 0 : ends_[group - 1];
        return {members_.data() + first, std::size_t(ends_[group] - first)};
    }

private:
    std::vector<int> members_;
    std::vector<int> ends_;
};

// Computes each layer as it is asked for, and remembers the way back.
class Layers {
public:
    static constexpr int kRowStep = 16;  // The rows that are pooled are a multiple of this.

    // Forgets all tensors that it has made.
    void clear();

    Tensor constant(int rows, int columns);  // Zero, until the caller fills it in.

    Tensor pool(Tensor input, const Groups& groups);  // The groups must last until `backward`.
    Tensor sumOfColumns(Tensor input);
    Tensor stack(std::initializer_list<Tensor> inputs);
    Tensor dense(Tensor weights, Tensor input);
    Tensor scale(Tensor input, float factor);
    Tensor clip(Tensor input, float threshold, float ceiling);  // Of the input less the threshold.

    Tensor add(Tensor input, Tensor column);       // To each column of the input.
    Tensor multiply(Tensor first, Tensor second);  // Number by number.

    // Passes the slopes that the caller has put on the outputs back to all inputs, and adds them.
    void backward();

private:
    Tensor make(int rows, int columns);

    static constexpr std::size_t kRoom = 1 << 20;  // Several times what the largest board needs.

    Eigen::VectorXf values_{kRoom};
    Eigen::VectorXf slopes_ = Eigen::VectorXf::Zero(kRoom);
    Eigen::Index used_ = 0;
    std::vector<std::function<void()>> wayBack_;
};

}  // namespace pentad::train
