#pragma once

#include <vector>

#include "brain/core/random.h"
#include "tools/train/float_network.h"
#include "tools/train/principal_axes.h"

namespace pentad::train {

// The network's weights while they are learnt. Most lines are rare, and so are most rules, so each
// vector is a sum of terms: some that it shares with similar ones, and one of its own that decays.
class NetworkModel {
public:
    NetworkModel(gomoku::net::Shape shape, Random random);

    // The terms start at zero and are added to `base`, so decay leads back to it.
    NetworkModel(gomoku::net::Shape shape, NetworkMatrix base);

    const NetworkMatrix& weights() const { return weights_; }

    // One step of AdamW, with the gradient of one batch. Each layer takes it in its principal axes.
    void step(const NetworkMatrix& gradient, float rate);

    // All that training has changed.
    Json state() const;
    void restore(const Json& state);

private:
    struct Habit {
        float pace;  // A factor of the learning rate.
        float decay;
    };
    struct Link {
        int column;
        int term;
    };
    // Terms that make up one matrix, column by column.
    struct Block {
        std::vector<int> terms;
        int rows;
        PrincipalAxes axes;

        Eigen::MatrixXf partOf(const NetworkMatrix& all) const;
        void put(const Eigen::MatrixXf& part, NetworkMatrix& all) const;
    };
    class Builder;

    std::vector<float> makeTerms(gomoku::net::Shape shape);
    void addUpTerms();
    void turnSlopes(Block& block);
    void findMoves();

    NetworkMatrix base_;
    std::vector<Habit> habits_;  // For each term.
    std::vector<Link> links_;
    std::vector<Block> blocks_;
    NetworkMatrix terms_;
    NetworkMatrix moves_;
    NetworkMatrix slopes_;  // These three are in the axes of their blocks.
    NetworkMatrix meanSlopes_;
    NetworkMatrix meanSquares_;
    NetworkMatrix weights_;
    int steps_ = 0;
};

}  // namespace pentad::train
