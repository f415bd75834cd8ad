#pragma once

#include <vector>

#include "brain/gomoku/eval/network.h"
#include "tools/train/layers.h"
#include "tools/train/lessons.h"

namespace pentad::train {

// The numbers of a network in the order of its Layout, one vector to a column.
using NetworkMatrix = Eigen::Matrix<float, gomoku::net::kLanes, Eigen::Dynamic>;

// To and from the numbers of a weights file.
std::vector<std::int16_t> quantised(const NetworkMatrix& weights, gomoku::net::Shape shape);
NetworkMatrix unquantised(std::span<const std::int16_t> numbers, gomoku::net::Shape shape);

// A lesson, with all that the pattern tables say about it.
struct NetworkSample {
    struct Move {
        gomoku::Square square;
        std::int16_t appeal;
    };

    gomoku::Rule rule;
    BoardSize size;
    int tempo;
    Score tablesScore;
    std::optional<float> winChance;
    Shares shares;
    std::vector<gomoku::Square> stones{};  // Black's and White's in turn.
    std::vector<Move> moves{};

    gomoku::Color mover() const { return gomoku::Color(stones.size() % 2); }
};

std::vector<NetworkSample> networkSamplesOf(const PlayedGame& game,
                                            const gomoku::TableWeights& tables, Hindsight hindsight,
                                            Shard slice = {});

// The network in floating point, computed from scratch for each position.
class FloatNetwork {
public:
    // Of each loss beside the value's. The policy must also stand without the judge, since it
    // chooses the moves that are judged.
    static constexpr float kPolicyShare = 0.08F;
    static constexpr float kUnjudgedShare = 0.02F;

    FloatNetwork(gomoku::net::Shape shape, const NetworkMatrix& weights);

    // `shift` moves the grid of blocks. Lines are read alike in every direction, so with all
    // shifts the network learns a position in all eight symmetries at once.
    void look(const NetworkSample& sample, Cell shift = {});

    // Of the position last looked at, in logits.
    float value() const { return *value_.values; }
    std::span<const float> appeals() const { return appeals_; }
    std::span<const float> unjudgedAppeals() const {
        return {unjudged_.values, std::size_t(unjudged_.columns)};
    }

    void addLoss(LossSum& loss, float policyWeight = 1);

    // After addLoss: adds the slope of the losses, in their shares, to gradient().
    void addGradient() { layers_.backward(); }
    NetworkMatrix& gradient() { return gradient_; }

private:
    Tensor part(gomoku::net::Part part);
    void findCells(Cell shift);
    void addCell(gomoku::Square square);
    Tensor findHidden(Tensor cells);
    void findPolicy(Tensor cells, Tensor hidden);
    Tensor judge(Tensor cells, Tensor own, Tensor hidden);

    gomoku::net::Shape shape_;
    gomoku::net::Layout layout_;
    const NetworkMatrix& weights_;
    NetworkMatrix gradient_;
    std::vector<gomoku::PerColor<int>> columnsOf_;  // By line code, as each colour sees it.
    Layers layers_;

    const NetworkSample* sample_ = nullptr;
    gomoku::Lines lines_{BoardSize{}};
    std::array<int, gomoku::Square::kCount> cellOf_{};  // -1 for a silent one.
    struct {
        Groups linesOfCells, cellsOfBlocks, blocksOfRegions, cellsOfMoves;
        Groups judgedMoves, linesOfJudged, cellsAlongLines, gatesOfLines;
    } groups_;
    Tensor value_{};
    Tensor unjudged_{};
    Tensor verdicts_{};
    std::vector<float> appeals_;
};

}  // namespace pentad::train
