#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "brain/gomoku/eval/line_code.h"
#include "brain/gomoku/eval/table_weights.h"

// The shape of the network, which corrects what the pattern tables say.
//
//   cells    Each line through an empty cell has a learnt vector, as each colour sees it. A cell
//            adds and clips its four. This is what learns crossing lines.
//   regions  The cells of each region are added and go through one shared layer.
//   hidden   The sums over all cells and all regions, and the tables' view, go through a layer.
//   value    Is read from that layer, and from a deeper one.
//   policy   A move's cell is multiplied with a vector that the hidden layer chooses.
//   judge    The likelier moves then look at the cells along their four lines, through a gate that
//            the line's shapes choose, and a small layer says what the threats there add up to.
namespace pentad::gomoku::net {

struct Shape {
    std::int32_t channels;    // Of a cell, for each colour.
    std::int32_t blockSide;   // In cells.
    std::int32_t regionSide;  // In blocks. One starts at every block, so those of 2 overlap.
    std::int32_t deepWidth;   // 0 for no deeper layer.
    std::int32_t reach;       // Of the judge. 0 for none, and a fixed policy vector.

    bool operator==(const Shape&) const = default;
};

struct NamedShape {
    std::string_view name;
    Shape shape;
};

// The engine is compiled for each of these, and the trainer takes any by its name.
constexpr Shape kFirstShape{16, 5, 1, 0, 0};  // That of version 1 files.
constexpr std::array<NamedShape, 3> kShapes{{
    {"small", kFirstShape},
    {"medium", {16, 3, 2, 32, 4}},
    {"large", {32, 3, 2, 32, 4}},
}};

constexpr int kLanes = 16;  // All widths are whole vectors of so many numbers.
constexpr int kRegionWidth = kLanes;
constexpr int kHiddenWidth = 2 * kLanes;
constexpr int kJudgeWidth = kLanes;
constexpr int kLargestLagToJudge = 3 * kAppealPerLogit;

constexpr int kGateCount = 256;
constexpr int gateOf(gomoku::Shape ours, gomoku::Shape theirs) {
    return int(ours) | int(theirs) << 4;
}

// The hidden layer also hears one vector of facts: the bits of the tempo, a one, and the score.
constexpr int kBiasFact = kTempoBits;
constexpr int kTablesFact = kTempoBits + 1;
constexpr int kLargestTablesScore = 4 * kPointsPerLogit;

// Activations count in 128ths and the layers' weights in 1024ths. The ceilings and shifts keep the
// sums within 16 bits.
constexpr int kOneShift = 7;
constexpr int kOne = 1 << kOneShift;
constexpr int kWeightShift = 10;
constexpr int kLargestWeight = 8191;
constexpr int kThreshold = kOne / 4;  // A cell or region without stones stays silent.
constexpr int kCellCeiling = 2 * kOne - 1;
constexpr int kLayerCeiling = 8 * kOne - 1;
constexpr int kPoolShift =
    2;  // Once for the sum of a block or a line, twice for that of the board.
constexpr int kFocusShift = 2;

// The groups of weights. The first two serve all rules; each side has its own of the rest.
enum class Part {
    Lines,
    Gates,
    Region,
    Hidden,
    Value,
    Policy,
    Deep,
    Focus,
    Judge,
    Context,
    Verdict
};
constexpr int kPartCount = int(Part::Verdict) + 1;
constexpr Part kFirstPartOfSide = Part::Region;

// Where each group lies among the numbers of a weights file. A group is a matrix with a row for
// each output, stored column by column. Wherever both colours appear, the mover comes first.
class Layout {
public:
    struct Matrix {
        int rows;
        int columns;

        constexpr int size() const { return rows * columns; }
    };

    constexpr explicit Layout(Shape shape) {
        const int cell = 2 * shape.channels;
        const int judges = shape.reach > 0 ? 1 : 0;
        matrices_ = {{{shape.channels, LineCode::kUnmirroredCount},
                      {cell, judges * kGateCount},
                      {kRegionWidth, cell},
                      {kHiddenWidth, cell + kRegionWidth + kLanes},
                      {1, kHiddenWidth + shape.deepWidth},
                      {cell, 1},
                      {shape.deepWidth, kHiddenWidth},
                      {cell, judges * kHiddenWidth},
                      {kJudgeWidth, judges * 2 * cell},
                      {kJudgeWidth, judges * kHiddenWidth},
                      {1, judges * kJudgeWidth}}};
        for (int part = 0; part < kPartCount; ++part)
            starts_[part + 1] = starts_[part] + matrices_[part].size();
    }

    constexpr Matrix operator[](Part part) const { return matrices_[int(part)]; }
    constexpr int startOf(Part part, int side = 0) const {
        const int perSide = starts_.back() - starts_[int(kFirstPartOfSide)];
        return starts_[int(part)] + (part >= kFirstPartOfSide ? side * perSide : 0);
    }
    constexpr int numberCount() const { return startOf(kFirstPartOfSide, kSideCount); }

private:
    std::array<Matrix, kPartCount> matrices_{};
    std::array<int, kPartCount + 1> starts_{};
};

}  // namespace pentad::gomoku::net
