#include "brain/gomoku/board/scans.h"

#include <cassert>
#include <cstring>

#include "brain/core/simd.h"

namespace pentad::gomoku {
namespace {

using Bits = SquareSet::Row;
constexpr int kFirst = Square::kMargin;

SquareSet threatsPortably(const PatternGrid& patterns, Threat weakest, Color color,
                          BoardSize size) {
    SquareSet found;
    for (int row = kFirst; row < kFirst + size.height; ++row)
        for (int column = kFirst; column < kFirst + size.width; ++column)
            found.row(row) |=
                Bits(patterns[row * Square::kStride + column][color].threat() >= weakest) << column;
    return found;
}

// Each lane holds the two patterns of one cell; all but the wanted threat is masked off.
PENTAD_VECTORISED SquareSet threatsVectorised(const PatternGrid& patterns, Threat weakest,
                                              Color color, BoardSize size) {
    const int shift = Pattern::kThreatShift + 16 * int(color);
    SquareSet found;
    for (int column = kFirst; column < kFirst + size.width; column += simd::kInts) {
        for (int row = kFirst; row < kFirst + size.height; ++row) {
            simd::Ints cells;
            std::memcpy(&cells, &patterns[row * Square::kStride + column], sizeof(cells));
            found.row(row) |= simd::Native::bitsOf(((cells >> shift) & 15) > int(weakest) - 1)
                              << column;
        }
    }
    return found;
}

SquareSet nearStonesPortably(const SquareSet& onBoard, const SquareSet& empty) {
    std::array<Bits, Square::kStride> stones{};
    for (int row = 0; row < Square::kStride; ++row)
        stones[row] = onBoard.row(row) & ~empty.row(row);

    const auto sideways = [](Bits bits, int steps) { return bits << steps | bits >> steps; };
    SquareSet near;
    for (int row = kFirst - 1; row <= kFirst + kLargestSide; ++row) {  // 24 rows: whole vectors.
        const auto rowsAway = [&](int steps) { return stones[row - steps] | stones[row + steps]; };
        const Bits close = stones[row] | rowsAway(1) | rowsAway(2);
        const Bits square = close | sideways(close, 1) | sideways(close, 2);
        const Bits lines = rowsAway(3) | rowsAway(4) | sideways(stones[row] | rowsAway(3), 3) |
                           sideways(stones[row] | rowsAway(4), 4);
        near.row(row) = (square | lines) & empty.row(row);
    }
    return near;
}

PENTAD_VECTORISED SquareSet nearStonesVectorised(const SquareSet& onBoard, const SquareSet& empty) {
    return nearStonesPortably(onBoard, empty);
}

}  // namespace

SquareSet scanForThreats(const PatternGrid& patterns, Threat weakest, Color color, BoardSize size,
                         CpuPath path) {
    assert(weakest > Threat::None);
    return path == CpuPath::Vectorised ? threatsVectorised(patterns, weakest, color, size)
                                       : threatsPortably(patterns, weakest, color, size);
}

SquareSet scanNearStones(const SquareSet& onBoard, const SquareSet& empty, CpuPath path) {
    return path == CpuPath::Vectorised ? nearStonesVectorised(onBoard, empty)
                                       : nearStonesPortably(onBoard, empty);
}

}  // namespace pentad::gomoku
