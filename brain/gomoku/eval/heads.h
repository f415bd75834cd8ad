#pragma once

#include <bit>

#include "brain/gomoku/eval/accumulator.h"

namespace pentad::gomoku::net {

using Hidden = Vectors<kHiddenWidth>;

// The layers above the cells, in integers, for the position that the accumulator has caught up
// with. tools/train/float_network.cpp states the same in floating point.
template <Shape kShape, typename Simd>
class Heads {
public:
    using Cells = Accumulator<kShape.channels, kShape.blockSide>;

    Heads(const Board& board, const Cells& cells, const ShapedWeights<kShape>& weights)
        : board_(board),
          cells_(cells),
          weights_(weights),
          us_(board.sideToMove()),
          head_(weights.heads[sideOf(board.rule(), us_)]) {}

    void findHidden(Score tablesScore, Hidden& hidden) const {
        Vectors<2 * kShape.channels + kRegionWidth + kLanes> inputs{};
        Blocks blocks;
        projectBlocks(blocks, std::span(inputs).template first<kVectors>());
        inputs[kVectors].set(sumOfRegions(blocks) >> kShape.regionSide);
        inputs[kVectors + 1].set(Vector::loaded(factsOf(tempoOf(board_), tablesScore).data()));
        rectified(head_.hidden, inputs, hidden);
    }

    Score value(const Hidden& hidden) const {
        Vectors<kHiddenWidth + kShape.deepWidth> top;
        for (std::size_t i = 0; i < hidden.size(); ++i)
            top[i].set(hidden[i]);
        if constexpr (kShape.deepWidth > 0)
            rectified(head_.deep, hidden, std::span(top).subspan(hidden.size()));
        const std::int64_t total = dot<Simd>(top, head_.value);
        return Score(total * kPointsPerLogit / (kOne << kWeightShift));
    }

    void addPolicy(const Hidden& hidden, std::span<const Square> moves,
                   std::span<int> appeals) const {
        Channels policy = head_.policy;
        if constexpr (kShape.reach > 0) {
            const auto focus = product<Simd>(head_.focus, hidden, kOneShift + kFocusShift);
            for (int i = 0; i < kVectors; ++i)
                policy[i].set(policy[i] + focus[i]);
        }
        int best = INT32_MIN;
        for (std::size_t i = 0; i < moves.size(); ++i) {
            Channels cell;
            forEachChannel([&](int j, Color color, int k) {
                cell[j].set(cells_.cell(moves[i])[color][k].clippedTo(kCellCeiling));
            });
            appeals[i] += dot<Simd>(cell, policy) >> kAppealShift;
            best = std::max(best, appeals[i]);
        }
        if constexpr (kShape.reach > 0) {
            const auto context = product<Simd>(head_.context, hidden, kWeightShift);
            for (std::size_t i = 0; i < moves.size(); ++i)
                if (appeals[i] > best - kLargestLagToJudge)
                    appeals[i] += judge(moves[i], context[0]);
        }
    }

private:
    static constexpr int kVectors = 2 * kShape.channels / kLanes;
    static constexpr int kAppealShift =
        std::bit_width(unsigned{(kOne << kWeightShift) / kAppealPerLogit}) - 1;
    static constexpr int kMostBlocks = Cells::blocksAlong(kLargestSide);

    using Channels = Vectors<2 * kShape.channels>;  // The mover's view, then the opponent's.
    using Blocks = std::array<std::array<Vector, kMostBlocks>, kMostBlocks>;

    void forEachChannel(auto visit) const {
#pragma GCC unroll 8
        for (int i = 0; i < kVectors; ++i)
            visit(i, i < kVectors / 2 ? us_ : opponent(us_), i % (kVectors / 2));
    }

    static void rectified(const auto& layer, const auto& inputs, std::span<Vector> outputs) {
        const auto sums = product<Simd>(layer, inputs, kWeightShift);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < sums.size(); ++i)
            outputs[i].set(sums[i].clippedTo(kLayerCeiling));
    }

    // The regions' layer is linear, so each block goes through it once for all that it lies in.
    void projectBlocks(Blocks& projected, std::span<Vector, kVectors> totals) const {
        const auto* block = cells_.blocks();
        for (int y = 0; y < Cells::blocksAlong(board_.size().height); ++y) {
            for (int x = 0; x < Cells::blocksAlong(board_.size().width); ++x, ++block) {
                Vector any{};
                forEachChannel([&](int i, Color color, int k) {
                    totals[i].set(totals[i] + ((*block)[color][k] >> kPoolShift));
                    any.set(any | (*block)[color][k]);
                });
                Sums<Simd, kRegionWidth> sums;
                if (!isZero<Simd>(any))
                    forEachChannel([&](int i, Color color, int k) {
                        sums.add(head_.region[i], (*block)[color][k]);
                    });
                sums.take(0, kWeightShift + kPoolShift, projected[y][x]);
            }
        }
        for (Vector& total : totals)
            total.set(total >> kPoolShift);
    }

    Vector sumOfRegions(const Blocks& blocks) const {
        const int across = Cells::blocksAlong(board_.size().width);
        const int down = Cells::blocksAlong(board_.size().height);
        constexpr int kOverlap = kShape.regionSide - 1;
        static_assert(kOverlap <= 1);
        // Each of four blocks has lost half a unit by rounding down.
        const Vector threshold = Vector::filledWith(kThreshold - 2 * kOverlap);
        std::array<Vector, kMostBlocks + 1> above{};
        Vector total{};
        for (int y = 0; y < down + kOverlap; ++y) {
            Vector left{};
            for (int x = 0; x < across + kOverlap; ++x) {
                Vector region{};
                if (y < down && x < across)
                    region.set(blocks[y][x]);
                if constexpr (kOverlap > 0) {
                    const Vector pair = region + left;
                    left.set(region);
                    region.set(pair + above[x]);
                    above[x].set(pair);
                }
                total.set(total + (region - threshold).clippedTo(kLayerCeiling));
            }
        }
        return total;
    }

    int judge(Square move, const Vector& context) const {
        Vectors<4 * kShape.channels> inputs{};
        forEachChannel([&](int i, Color color, int k) {
            inputs[i].set(cells_.cell(move)[color][k].clippedTo(kCellCeiling));
        });
#pragma GCC unroll 4
        for (const Direction line : kDirections) {
            const Channels& gate = weights_.gates[gateOf(board_.cross(move, us_)[line],
                                                         board_.cross(move, opponent(us_))[line])];
            forEachChannel([&](int i, Color color, int k) {
                Vector along{};
#pragma GCC unroll 4
                for (int distance = 1; distance <= kShape.reach; ++distance)
                    along.set(along +
                              cells_.cell(move, line, -distance)[color][k].clippedTo(kCellCeiling) +
                              cells_.cell(move, line, distance)[color][k].clippedTo(kCellCeiling));
                addFraction<Simd>(along << (15 - kWeightShift - kPoolShift), gate[i],
                                  inputs[kVectors + i]);
            });
        }
        const Vector sums = product<Simd>(head_.judge, inputs, kWeightShift)[0] + context;
        return dot<Simd>(Vectors<kJudgeWidth>{sums.clippedTo(kLayerCeiling)}, head_.verdict) >>
               kAppealShift;
    }

    const Board& board_;
    const Cells& cells_;
    const ShapedWeights<kShape>& weights_;
    Color us_;
    const typename ShapedWeights<kShape>::Head& head_;
};

}  // namespace pentad::gomoku::net
