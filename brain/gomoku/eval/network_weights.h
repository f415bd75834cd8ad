#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "brain/gomoku/eval/kernels.h"
#include "brain/gomoku/eval/line_code.h"
#include "brain/gomoku/eval/weights.h"

// The shape of the network, which corrects what the pattern tables say.
//
//   line     Each line through an empty cell has a learnt vector, as each colour sees it.
//   cell     The four vectors are added and clipped. This is what learns crossing lines.
//   region   The cells of each 5x5 region are added and go through one shared layer.
//   value    The sums over all regions and cells, and the tables' view, go through a last layer.
//   policy   A move's cell is multiplied with one vector.
namespace pentad::gomoku::net {

constexpr int kRegionSide = 5;
constexpr int kHiddenWidth = 32;

// The inputs of the last layer are four vectors: all cells as the mover sees them and as the
// opponent does, all regions, and these facts.
constexpr int kHiddenInputs = 4;
constexpr int kBiasFact = kTempoBits;
constexpr int kTablesFact = kTempoBits + 1;
constexpr int kLargestTablesScore = 4 * kPointsPerLogit;

// Activations count in 128ths and the layers' weights in 1024ths. The ceilings and shifts keep
// every sum within 16 bits, even on the largest board.
constexpr int kOne = 128;
constexpr int kWeightShift = 10;
constexpr int kLargestWeight = 8191;
constexpr int kThreshold = kOne / 4;  // A cell or region without stones stays silent.
constexpr int kCellCeiling = 2 * kOne - 1;
constexpr int kLayerCeiling = 8 * kOne - 1;
constexpr int kPoolShift = 2;  // Once for the sum of a region, twice for that of the board.
constexpr int kRegionsShift = 1;

// A network file lists this version, a vector for each unmirrored line as Black sees it, and a head
// for each side. A head is its parts in the order below, with layers input by input.
constexpr int kVersion = 1;
constexpr int kRegionVectors = 2 * kChannels;
constexpr int kHiddenVectors = kHiddenInputs * kHiddenWidth;
constexpr int kValueVectors = kHiddenWidth / kChannels;
constexpr int kHeadVectors = kRegionVectors + kHiddenVectors + kValueVectors + 2;
constexpr int kVectorCount = LineCode::kUnmirroredCount + kSideCount * kHeadVectors;
constexpr std::size_t kNumberCount = std::size_t{kVectorCount} * kChannels;

// A vector as each colour sees it: one cache line.
struct alignas(64) Features : PerColor<Vector> {};

// What is particular to one colour under one rule, laid out for that colour's turn.
struct Head {
    PerColor<Layer<kChannels>> region;
    std::array<Layer<kHiddenWidth>, kHiddenInputs> hidden;
    std::array<Vector, kValueVectors> value;
    PerColor<Vector> policy;
};

// A network file without its version.
using Numbers = std::span<const std::int16_t, kNumberCount>;
Numbers builtInNumbers();

class Weights {
public:
    explicit Weights(Numbers numbers);

    static const Weights& builtIn();

    const Features* lines() const { return lines_.data(); }  // By LineCode::number.
    Head headFor(Rule rule, Color mover) const;

private:
    std::vector<Features> lines_;
    std::array<Head, kSideCount> heads_;  // As if Black were to move.
};

}  // namespace pentad::gomoku::net
