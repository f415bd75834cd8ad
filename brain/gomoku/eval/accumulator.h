#pragma once

#include <cassert>
#include <vector>

#include "brain/core/aligned_array.h"
#include "brain/gomoku/board/board.h"
#include "brain/gomoku/eval/network_weights.h"

namespace pentad::gomoku::net {

// The network's first layer for one board: the sum of each cell's lines, and of each block's cells.
// A move changes only the cells on its own four lines.
template <int kChannels, int kBlockSide>
class Accumulator {
public:
    using Cells = Features<kChannels>;

    static constexpr int blocksAlong(int side) { return (side + kBlockSide - 1) / kBlockSide; }

    // `lineFeatures` go by LineCode::number.
    Accumulator(const Board& board, const Cells* lineFeatures)
        : board_(board),
          lineFeatures_(lineFeatures),
          blockCount_(blocksAlong(board.size().width) * blocksAlong(board.size().height)),
          lines_(board.size()),
          frames_(board.emptyCount() + 1),
          sums_(Square::kStride * kPitch),
          blocks_(frames_.size() * blockCount_),
          oldSums_(frames_.size() * kMostChangesPerMove),
          changedSlots_(frames_.size() * kMostChangesPerMove) {
        assert(board.ply() == 0);
        const auto [width, height] = board.size();
        std::fill_n(sums_.get(), (height + 2 * Square::kMargin) * kPitch, silence());
        std::fill_n(blocks_.get(), blockCount_, Cells{});
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                blockOf_[slotOf(Square(Cell{x, y}))] =
                    std::uint8_t(y / kBlockSide * blocksAlong(width) + x / kBlockSide);
        for (int cell = 0; cell < width * height; ++cell) {
            if (const Square square(Cell{cell % width, cell / width}); !board.isEmpty(square))
                place(square, board.at(square));
            frames_[0].changesEnd = 0;
        }
        frames_[0].key = board.key();
    }

    // All sums depend on nothing but the position, so a key tells whether they still hold.
    void catchUp() {
        while (ply_ > board_.ply() || frames_[ply_].key != board_.keyAt(ply_))
            retreat();
        while (ply_ < board_.ply())
            advance();
    }

    // Less the threshold, and not yet clipped. Taken cells and those in the margin are silent.
    const Cells& cell(Square square) const { return sums_[slotOf(square)]; }
    const Cells& cell(Square square, Direction direction, int offset) const {
        return sums_[slotOf(square) + offset * kSteps[int(direction)]];
    }

    // Row by row.
    const Cells* blocks() const { return &blocks_[std::size_t(ply_) * blockCount_]; }

private:
    static constexpr int kMostChangesPerMove = 1 + 4 * 2 * Arm::kLength;

    // With the board's own stride, the cells of a column would all compete for one set of the
    // cache.
    static constexpr int kPitch = Square::kStride + 3;
    static constexpr std::array<int, 4> kSteps{1, kPitch, kPitch + 1, 1 - kPitch};
    static int slotOf(Square square) { return square.row() * kPitch + square.column(); }

    struct Frame {
        Key key{};
        Square move;
        Content stone = Content::Empty;
        int changesEnd = 0;
    };

    static void forEachVector(auto visit) {
#pragma GCC unroll 8
        for (int i = 0; i < 2 * kChannels / kLanes; ++i)
            visit(Color(i / (kChannels / kLanes)), i % (kChannels / kLanes));
    }
    static void copy(const Cells& from, Cells& to) {
        forEachVector([&](Color color, int i) { to[color][i].set(from[color][i]); });
    }
    static Cells silence() {
        Cells cells;
        forEachVector(
            [&](Color color, int i) { cells[color][i] = Vector::filledWith(-kThreshold); });
        return cells;
    }

    // Changes one line of each empty cell in reach, and logs the old sums in the current frame.
    void place(Square square, Content content) {
        Cells* const blocks = &blocks_[std::size_t(ply_) * blockCount_];
        Cells* const sums = sums_.get();
        Cells* const oldSums = oldSums_.get();
        std::uint16_t* const changedSlots = changedSlots_.get();
        const Cells* const lineFeatures = lineFeatures_;
        int changes = frames_[ply_].changesEnd;

        const auto update = [&](int slot, auto newSum) {
            Cells& sum = sums[slot];
            Cells& block = blocks[blockOf_[slot]];
            forEachVector([&](Color color, int i) {
                const Vector before = sum[color][i].copy();
                const Vector after = newSum(before, color, i);
                block[color][i].set(block[color][i] + after.clippedTo(kCellCeiling) -
                                    before.clippedTo(kCellCeiling));
                sum[color][i].set(after);
                oldSums[changes][color][i].set(before);
            });
            changedSlots[changes++] = std::uint16_t(slot);
        };
        update(slotOf(square), [](auto&&... /*old*/) { return Vector::filledWith(-kThreshold); });
#pragma GCC unroll 4
        for (const Direction direction : kDirections) {
            for (const int offset : lines_.window(square, direction).empties(Arm::kLength)) {
                const Window window = lines_.window(square, direction, offset);
                const Cells& lost = lineFeatures[LineCode::of(window).number()];
                const Cells& gained =
                    lineFeatures[LineCode::of(window.with(-offset, content)).number()];
                update(slotOf(square) + offset * kSteps[int(direction)],
                       [&](const Vector& sum, Color color, int i) {
                           return sum - lost[color][i] + gained[color][i];
                       });
            }
        }
        lines_.toggle(square, content);
        frames_[ply_].changesEnd = changes;
    }

    void advance() {
        Cells* const before = &blocks_[std::size_t(ply_) * blockCount_];
        const Square move = board_.moveLeadingTo(++ply_);
        frames_[ply_] = {board_.keyAt(ply_), move, board_.at(move), frames_[ply_ - 1].changesEnd};
        for (int block = 0, count = blockCount_; block < count; ++block)
            copy(before[block], before[count + block]);
        place(move, frames_[ply_].stone);
    }

    void retreat() {
        const Frame frame = frames_[ply_--];
        lines_.toggle(frame.move, frame.stone);
        for (int change = frames_[ply_].changesEnd; change < frame.changesEnd; ++change)
            copy(oldSums_[change], sums_[changedSlots_[change]]);
    }

    const Board& board_;
    const Cells* lineFeatures_;
    std::array<std::uint8_t, std::size_t{Square::kStride} * kPitch> blockOf_{};
    int blockCount_;

    int ply_ = 0;
    Lines lines_;
    std::vector<Frame> frames_;

    // A search touches only a small part of these, so they are left uninitialised.
    AlignedArray<Cells> sums_;
    AlignedArray<Cells> blocks_;  // For each ply.
    AlignedArray<Cells> oldSums_;
    AlignedArray<std::uint16_t> changedSlots_;
};

}  // namespace pentad::gomoku::net
