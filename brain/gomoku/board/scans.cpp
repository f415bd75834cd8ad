#include "brain/gomoku/board/scans.h"

#include <cassert>

#ifdef PENTAD_HAS_AVX2_PATH
#include <immintrin.h>
#endif

namespace pentad::gomoku {
namespace {

using Patterns = std::array<Pattern, Square::kCount>;
using Row = SquareSet::Row;
constexpr int kFirst = Square::kMargin;

SquareSet threatsPortably(const Patterns& patterns, Threat weakest, BoardSize size) {
    SquareSet found;
    for (int row = kFirst; row < kFirst + size.height; ++row)
        for (int column = kFirst; column < kFirst + size.width; ++column)
            found.row(row) |= Row(patterns[row * Square::kStride + column].threat() >= weakest)
                              << column;
    return found;
}

#ifdef PENTAD_HAS_AVX2_PATH
// A padded row is two vectors of patterns, which pack into one vector of threats.
PENTAD_AVX2 SquareSet threatsWithAvx2(const Patterns& patterns, Threat weakest, BoardSize size) {
    constexpr int kRestoreOrder = 0b11'01'10'00;  // Packing interleaves the halves.
    const __m256i tooWeak = _mm256_set1_epi8(char(int(weakest) - 1));
    SquareSet found;
    for (int row = kFirst; row < kFirst + size.height; ++row) {
        const auto* halves = reinterpret_cast<const __m256i*>(&patterns[row * Square::kStride]);
        const __m256i left = _mm256_srli_epi16(_mm256_loadu_si256(halves), Pattern::kThreatShift);
        const __m256i right =
            _mm256_srli_epi16(_mm256_loadu_si256(halves + 1), Pattern::kThreatShift);
        const __m256i threats =
            _mm256_permute4x64_epi64(_mm256_packus_epi16(left, right), kRestoreOrder);
        found.row(row) = Row(_mm256_movemask_epi8(_mm256_cmpgt_epi8(threats, tooWeak)));
    }
    return found;
}
#endif

SquareSet nearStonesPortably(const SquareSet& onBoard, const SquareSet& empty) {
    std::array<Row, Square::kStride> stones{};
    for (int row = 0; row < Square::kStride; ++row)
        stones[row] = onBoard.row(row) & ~empty.row(row);

    const auto sideways = [](Row bits, int steps) { return bits << steps | bits >> steps; };
    SquareSet near;
    for (int row = kFirst - 1; row <= kFirst + kLargestSide; ++row) {  // 24 rows: whole vectors.
        const auto rowsAway = [&](int steps) { return stones[row - steps] | stones[row + steps]; };
        const Row close = stones[row] | rowsAway(1) | rowsAway(2);
        const Row square = close | sideways(close, 1) | sideways(close, 2);
        const Row lines = rowsAway(3) | rowsAway(4) | sideways(stones[row] | rowsAway(3), 3) |
                          sideways(stones[row] | rowsAway(4), 4);
        near.row(row) = (square | lines) & empty.row(row);
    }
    return near;
}

PENTAD_AVX2 SquareSet nearStonesWithAvx2(const SquareSet& onBoard, const SquareSet& empty) {
    return nearStonesPortably(onBoard, empty);
}

}  // namespace

SquareSet scanForThreats(const Patterns& patterns, Threat weakest, BoardSize size,
                         [[maybe_unused]] CpuPath path) {
    assert(weakest > Threat::None);
#ifdef PENTAD_HAS_AVX2_PATH
    if (path == CpuPath::Avx2)
        return threatsWithAvx2(patterns, weakest, size);
#endif
    return threatsPortably(patterns, weakest, size);
}

SquareSet scanNearStones(const SquareSet& onBoard, const SquareSet& empty, CpuPath path) {
    return path == CpuPath::Avx2 ? nearStonesWithAvx2(onBoard, empty)
                                 : nearStonesPortably(onBoard, empty);
}

}  // namespace pentad::gomoku
