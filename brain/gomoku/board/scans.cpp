#include "brain/gomoku/board/scans.h"

#include <cassert>

#ifdef PENTAD_HAS_AVX2_PATH
#include <immintrin.h>
#endif

namespace pentad::gomoku {
namespace {

using Row = SquareSet::Row;
constexpr int kFirst = Square::kMargin;

SquareSet threatsPortably(const PatternGrid& patterns, Threat weakest, Color color,
                          BoardSize size) {
    SquareSet found;
    for (int row = kFirst; row < kFirst + size.height; ++row)
        for (int column = kFirst; column < kFirst + size.width; ++column)
            found.row(row) |=
                Row(patterns[row * Square::kStride + column][color].threat() >= weakest) << column;
    return found;
}

#ifdef PENTAD_HAS_AVX2_PATH
// Each lane holds the two patterns of one cell; all but the wanted threat is masked off.
PENTAD_AVX2 SquareSet threatsWithAvx2(const PatternGrid& patterns, Threat weakest, Color color,
                                      BoardSize size) {
    constexpr int kLanes = 8;
    const __m128i shift = _mm_cvtsi32_si128(Pattern::kThreatShift + 16 * int(color));
    const __m256i mask = _mm256_set1_epi32(15);
    const __m256i tooWeak = _mm256_set1_epi32(int(weakest) - 1);
    SquareSet found;
    for (int column = kFirst; column < kFirst + size.width; column += kLanes) {
        for (int row = kFirst; row < kFirst + size.height; ++row) {
            const __m256i cells = _mm256_loadu_si256(
                reinterpret_cast<const __m256i*>(&patterns[row * Square::kStride + column]));
            const __m256i threats = _mm256_and_si256(_mm256_srl_epi32(cells, shift), mask);
            const __m256i hits = _mm256_cmpgt_epi32(threats, tooWeak);
            found.row(row) |= Row(_mm256_movemask_ps(_mm256_castsi256_ps(hits))) << column;
        }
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

SquareSet scanForThreats(const PatternGrid& patterns, Threat weakest, Color color, BoardSize size,
                         [[maybe_unused]] CpuPath path) {
    assert(weakest > Threat::None);
#ifdef PENTAD_HAS_AVX2_PATH
    if (path == CpuPath::Avx2)
        return threatsWithAvx2(patterns, weakest, color, size);
#endif
    return threatsPortably(patterns, weakest, color, size);
}

SquareSet scanNearStones(const SquareSet& onBoard, const SquareSet& empty, CpuPath path) {
    return path == CpuPath::Avx2 ? nearStonesWithAvx2(onBoard, empty)
                                 : nearStonesPortably(onBoard, empty);
}

}  // namespace pentad::gomoku
