#pragma once

#include <algorithm>
#include <cstdint>

#include "brain/core/cpu.h"

#ifdef __x86_64__
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// Kernels are written once, over the compiler's own vector types, whose operators become the
// instructions of whichever path they are inlined into. Only the five instructions that have no
// operator are written for each processor, here. A register must never be passed by value from one
// path to the other.
namespace pentad::simd {

#ifdef __x86_64__
constexpr int kBytes = 32;
#else
constexpr int kBytes = 16;
#endif
constexpr int kShorts = kBytes / 2;
constexpr int kInts = kBytes / 4;

using Shorts [[gnu::vector_size(kBytes)]] = std::int16_t;
using Ints [[gnu::vector_size(kBytes)]] = std::int32_t;
using Totals [[gnu::vector_size(kBytes)]] = std::uint32_t;  // These may wrap round.

// The portable path, which says what each instruction does.
struct Plain {
    // Each total gets the products of two neighbouring lanes.
    static void addProducts(const Shorts& first, const Shorts& second, Totals& totals) {
        for (int i = 0; i < kShorts; ++i)
            totals[i / 2] += std::uint32_t(first[i] * second[i]);
    }

    // Adds `whole` times `fraction`, which counts in 32768ths, rounded. Only one may be -32768.
    static void addFraction(const Shorts& whole, const Shorts& fraction, Shorts& sum) {
        for (int i = 0; i < kShorts; ++i)
            sum[i] = std::int16_t(sum[i] + ((whole[i] * fraction[i] + (1 << 14)) >> 15));
    }

    // Cuts each number to fit.
    static void narrow(const Ints& low, const Ints& high, Shorts& result) {
        for (int i = 0; i < kShorts; ++i)
            result[i] = std::int16_t(
                std::clamp<int>(i < kInts ? low[i] : high[i - kInts], INT16_MIN, INT16_MAX));
    }

    static bool isZero(const Shorts& lanes) {
        int bits = 0;
        for (int i = 0; i < kShorts; ++i)
            bits |= lanes[i];
        return bits == 0;
    }

    // A bit for each lane in which a comparison holds.
    static unsigned bitsOf(const Ints& holds) {
        unsigned bits = 0;
        for (int i = 0; i < kInts; ++i)
            bits |= unsigned(holds[i] != 0) << i;
        return bits;
    }
};

#ifdef __x86_64__
struct Native {
    PENTAD_VECTORISED static void addProducts(const Shorts& first, const Shorts& second,
                                              Totals& totals) {
        totals += Totals(_mm256_madd_epi16(__m256i(first), __m256i(second)));
    }
    PENTAD_VECTORISED static void addFraction(const Shorts& whole, const Shorts& fraction,
                                              Shorts& sum) {
        sum += Shorts(_mm256_mulhrs_epi16(__m256i(whole), __m256i(fraction)));
    }
    PENTAD_VECTORISED static void narrow(const Ints& low, const Ints& high, Shorts& result) {
        constexpr int kInOrder = 0b11'01'10'00;  // Packing interleaves the two halves.
        result = Shorts(
            _mm256_permute4x64_epi64(_mm256_packs_epi32(__m256i(low), __m256i(high)), kInOrder));
    }
    PENTAD_VECTORISED static bool isZero(const Shorts& lanes) {
        return _mm256_testz_si256(__m256i(lanes), __m256i(lanes)) != 0;
    }
    PENTAD_VECTORISED static unsigned bitsOf(const Ints& holds) {
        return _mm256_movemask_ps(__m256(holds));
    }
};
#elif defined(__aarch64__)
struct Native {
    static void addProducts(const Shorts& first, const Shorts& second, Totals& totals) {
        totals += Totals(vpaddq_s32(vmull_s16(vget_low_s16(first), vget_low_s16(second)),
                                    vmull_high_s16(first, second)));
    }
    static void addFraction(const Shorts& whole, const Shorts& fraction, Shorts& sum) {
        sum += Shorts(vqrdmulhq_s16(whole, fraction));
    }
    static void narrow(const Ints& low, const Ints& high, Shorts& result) {
        result = vqmovn_high_s32(vqmovn_s32(low), high);
    }
    static bool isZero(const Shorts& lanes) { return vmaxvq_u32(Totals(lanes)) == 0; }
    static unsigned bitsOf(const Ints& holds) { return vaddvq_s32(holds & Ints{1, 2, 4, 8}); }
};
#elif defined(__wasm_simd128__)
struct Native {
    static void addProducts(const Shorts& first, const Shorts& second, Totals& totals) {
        totals += Totals(wasm_i32x4_dot_i16x8(v128_t(first), v128_t(second)));
    }
    static void addFraction(const Shorts& whole, const Shorts& fraction, Shorts& sum) {
        sum += Shorts(wasm_i16x8_q15mulr_sat(v128_t(whole), v128_t(fraction)));
    }
    static void narrow(const Ints& low, const Ints& high, Shorts& result) {
        result = Shorts(wasm_i16x8_narrow_i32x4(low, high));
    }
    static bool isZero(const Shorts& lanes) { return !wasm_v128_any_true(v128_t(lanes)); }
    static unsigned bitsOf(const Ints& holds) { return wasm_i32x4_bitmask(holds); }
};
#else
using Native = Plain;
#endif

}  // namespace pentad::simd
