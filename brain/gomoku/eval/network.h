#pragma once

#include <memory>
#include <vector>

#include "brain/core/score.h"
#include "brain/gomoku/board/board.h"
#include "brain/gomoku/eval/network_weights.h"

namespace pentad::gomoku::net {

// What the tables make of a position, as an input of the last layer.
void writeFacts(int tempo, Score tablesScore, Vector& facts);

// The network's view of one board. It catches up with the board only when it is asked something, so
// moves that need no score cost nothing here.
class Network {
public:
    // The board must be at ply 0. It and the weights must outlive the network.
    Network(const Board& board, const Weights& weights);

    // For the side to move.
    Score correction(Score tablesScore);
    void correctAppeals(std::span<const Square> moves, std::span<int> appeals);

private:
    struct Frame {
        Key key{};
        Square move;
        Content stone = Content::Empty;
        int changesEnd = 0;
    };

    // A search meets many positions again, at its next depth or with a wider window.
    struct Memo {
        std::uint32_t check = 0;
        Score correction{};
    };

    Features* pools() const { return &pools_[std::size_t(ply_) * regionCount_]; }
    void place(Square square, Content content);
    void advance();
    void retreat();
    void catchUp();
    template <typename Kernels>
    Score correctionWith(const Vector& facts);
    PENTAD_AVX2 Score correctionWithAvx2(const Vector& facts);
    template <typename Kernels>
    void correctAppealsWith(std::span<const Square> moves, std::span<int> appeals);
    PENTAD_AVX2 void correctAppealsWithAvx2(std::span<const Square> moves, std::span<int> appeals);

    const Board& board_;
    const Features* lineFeatures_;
    PerColor<Head> heads_;
    std::array<std::uint8_t, Square::kCount> regionOf_{};
    int regionCount_ = 0;

    int ply_ = 0;
    Lines lines_;
    std::vector<Frame> frames_;
    std::vector<Memo> memos_;

    // A search touches only a small part of these, so they are left uninitialised.
    // NOLINTBEGIN(modernize-avoid-c-arrays)
    std::unique_ptr<Features[]> sums_;   // For each square: its four lines, less the threshold.
    std::unique_ptr<Features[]> pools_;  // For each ply and region: its cells, clipped.
    std::unique_ptr<Features[]> oldSums_;
    std::unique_ptr<std::uint16_t[]> changedSquares_;
    // NOLINTEND(modernize-avoid-c-arrays)
};

}  // namespace pentad::gomoku::net
