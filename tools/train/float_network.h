#pragma once

#include <Eigen/Core>
#include <vector>

#include "brain/gomoku/eval/network.h"
#include "tools/train/lessons.h"

namespace pentad::train {

// One column for each vector of a network file.
using NetworkMatrix = Eigen::Matrix<float, gomoku::net::kChannels, Eigen::Dynamic>;

// To and from the numbers of a network file.
std::vector<std::int16_t> quantised(const NetworkMatrix& weights);
NetworkMatrix unquantised(gomoku::net::Numbers numbers);

// A lesson, with all that the pattern tables say about it.
struct NetworkSample {
    struct Move {
        gomoku::Square square;
        std::int16_t appeal;
    };

    const PlayedGame* game;
    int ply;
    int tempo;
    Score tablesScore;
    std::optional<float> winChance;
    std::vector<Move> moves;
};

// The samples point to the game.
std::vector<NetworkSample> networkSamplesOf(const PlayedGame& game, double resultShare);

// The network in floating point, computed from scratch for each position, and its gradient.
class FloatNetwork {
public:
    // Of the policy's loss beside the value's. The two share the line vectors.
    static constexpr float kPolicyShare = 0.1F;

    explicit FloatNetwork(const NetworkMatrix& weights);

    // `shift` moves the grid of regions. Lines are read alike in every direction, so with all
    // shifts the network learns a position in all eight symmetries at once.
    void look(const NetworkSample& sample, Cell shift = {});

    // Of the position last looked at, in logits.
    float value() const;
    float appeal(NetworkSample::Move move) const;

    void addLoss(LossSum& loss);

    // After addLoss: adds the slope of that loss by each weight.
    void addGradient(NetworkMatrix& gradient);

private:
    static constexpr int kChannels = gomoku::net::kChannels;
    static constexpr int kRegionsAlong = gomoku::kLargestSide / gomoku::net::kRegionSide + 2;

    template <int kSize>
    using Vector = Eigen::Matrix<float, kSize, 1>;
    using Features = Vector<2 * kChannels>;  // The mover's view, then the opponent's.

    struct ActiveCell {
        std::array<std::array<int, 2>, 4> columns;  // By direction and view.
        int region;
        Features output;
        float moveSlope;
    };
    struct Region {
        bool isActive;
        Features pool;
        Vector<kChannels> output;
        Features slope;
    };

    void lookAtCell(const gomoku::Lines& lines, Cell cell, int region);
    void runLayers();
    void addLayerGradients(NetworkMatrix& gradient);

    const NetworkMatrix& weights_;
    std::vector<std::array<int, 2>> columnsOf_;  // By line code and view.

    const NetworkSample* sample_ = nullptr;
    int head_ = 0;  // Its first column.
    std::vector<ActiveCell> cells_;
    std::array<int, gomoku::Square::kCount> cellOf_{};  // -1 for a silent one.
    std::array<Region, std::size_t{kRegionsAlong} * kRegionsAlong> regions_;
    Vector<gomoku::net::kHiddenInputs * kChannels> inputs_;
    Vector<gomoku::net::kHiddenWidth> hidden_;
    float valueSlope_ = 0;
    std::vector<float> logits_;
};

}  // namespace pentad::train
