#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "brain/core/cpu.h"
#include "brain/gomoku/eval/network_shape.h"

#ifdef PENTAD_HAS_AVX2_PATH
#include <immintrin.h>
#endif

// The network's integer arithmetic. Sums wrap round alike on every path, so results are identical.
namespace pentad::gomoku::net {

// The compiler's own vector type: its operators become the instructions of whichever path they are
// inlined into. Only multiplication, which has no fitting operator, is written out for each path.
// A vector must never be passed by value from one path to the other.
struct alignas(32) Vector {
    using Lanes [[gnu::vector_size(kLanes * sizeof(std::int16_t))]] = std::int16_t;

    Lanes lanes;

    static Vector filledWith(std::int16_t value) { return {Lanes{} + value}; }

    Vector operator+(const Vector& other) const { return {lanes + other.lanes}; }
    Vector operator-(const Vector& other) const { return {lanes - other.lanes}; }
    Vector operator>>(int shift) const { return {lanes >> shift}; }
    Vector operator<<(int shift) const { return {lanes << shift}; }

    Vector clippedTo(std::int16_t ceiling) const {
        const Lanes zero{};
        const Lanes top = zero + ceiling;
        const Lanes positive = lanes > zero ? lanes : zero;
        return {positive < top ? positive : top};
    }

    // GCC copies a whole struct in halves, which stalls the next load of the whole.
    void set(const Vector& other) { lanes = other.lanes; }
};

template <int kWidth>
using Vectors = std::array<Vector, kWidth / kLanes>;

// The weights from the lanes of one vector to each output. Those of two neighbouring lanes lie
// together, which is how the processor multiplies them.
template <int kOutputs>
struct alignas(32) Layer {
    std::array<std::array<std::array<std::int16_t, 2>, kOutputs>, kLanes / 2> pairs;
};

struct PortableKernels {
    static bool isZero(const Vector& vector) {
        const Vector zero{};
        return std::memcmp(&vector.lanes, &zero.lanes, sizeof(zero)) == 0;
    }

    // Adds `whole` times `fraction`, which counts in 32768ths, rounded.
    static void addFraction(const Vector& whole, const Vector& fraction, Vector& sum) {
        for (int i = 0; i < kLanes; ++i)
            sum.lanes[i] = std::int16_t(sum.lanes[i] +
                                        ((whole.lanes[i] * fraction.lanes[i] + (1 << 14)) >> 15));
    }

    template <std::size_t kCount>
    static int dot(const std::array<Vector, kCount>& first,
                   const std::array<Vector, kCount>& second) {
        std::uint32_t total = 0;
        for (std::size_t part = 0; part < kCount; ++part)
            for (int i = 0; i < kLanes; ++i)
                total += std::uint32_t(first[part].lanes[i] * second[part].lanes[i]);
        return int(total);
    }

    // The outputs of a layer, while its inputs are being added up.
    template <int kOutputs>
    class Sums {
    public:
        void add(const Layer<kOutputs>& layer, const Vector& inputs) {
            for (int pair = 0; pair < kLanes / 2; ++pair)
                for (int output = 0; output < kOutputs; ++output)
                    sums_[output] +=
                        std::uint32_t(layer.pairs[pair][output][0] * inputs.lanes[2 * pair] +
                                      layer.pairs[pair][output][1] * inputs.lanes[2 * pair + 1]);
        }

        // One vector's worth of the outputs: scaled down, and cut to fit.
        void take(int part, int shift, Vector& result) const {
            for (int i = 0; i < kLanes; ++i)
                result.lanes[i] = std::int16_t(std::clamp(
                    std::int32_t(sums_[part * kLanes + i]) >> shift, INT16_MIN, INT16_MAX));
        }

    private:
        std::array<std::uint32_t, kOutputs> sums_{};
    };
};

#ifdef PENTAD_HAS_AVX2_PATH
struct Avx2Kernels {
    PENTAD_AVX2 static bool isZero(const Vector& vector) {
        return _mm256_testz_si256(__m256i(vector.lanes), __m256i(vector.lanes)) != 0;
    }

    PENTAD_AVX2 static void addFraction(const Vector& whole, const Vector& fraction, Vector& sum) {
        sum.lanes +=
            Vector::Lanes(_mm256_mulhrs_epi16(__m256i(whole.lanes), __m256i(fraction.lanes)));
    }

    template <std::size_t kCount>
    PENTAD_AVX2 static int dot(const std::array<Vector, kCount>& first,
                               const std::array<Vector, kCount>& second) {
        __m256i eight{};
#pragma GCC unroll 8
        for (std::size_t part = 0; part < kCount; ++part)
            eight = _mm256_add_epi32(
                eight, _mm256_madd_epi16(__m256i(first[part].lanes), __m256i(second[part].lanes)));
        const __m128i four =
            _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
        const __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
    }

    template <int kOutputs>
    class Sums {
    public:
        PENTAD_AVX2 void add(const Layer<kOutputs>& layer, const Vector& inputs) {
#pragma GCC unroll 2  // Unrolled further, GCC spills the products to the stack.
            for (int pair = 0; pair < kLanes / 2; ++pair) {
                std::int32_t both = 0;
                std::memcpy(&both, reinterpret_cast<const char*>(&inputs) + pair * sizeof(both),
                            sizeof(both));
                const auto* weights = reinterpret_cast<const __m256i*>(&layer.pairs[pair]);
                for (int i = 0; i < kRegisters; ++i)
                    sums_[i] = _mm256_add_epi32(
                        sums_[i], _mm256_madd_epi16(_mm256_set1_epi32(both), weights[i]));
            }
        }

        PENTAD_AVX2 void take(int part, int shift, Vector& result) const {
            constexpr int kInOrder = 0b11'01'10'00;  // Packing interleaves the two halves.
            const __m256i packed =
                _mm256_packs_epi32(_mm256_srai_epi32(sums_[2 * part], shift),
                                   _mm256_srai_epi32(sums_[2 * part + 1], shift));
            result.lanes = Vector::Lanes(_mm256_permute4x64_epi64(packed, kInOrder));
        }

    private:
        static constexpr int kRegisters = kOutputs / 8;

        // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template argument would lose the alignment.
        alignas(32) __m256i sums_[kRegisters]{};
    };
};
#else
using Avx2Kernels = PortableKernels;
#endif

// A dense layer, without its activation.
template <typename Kernels, int kOutputs, std::size_t kInputs>
Vectors<kOutputs> product(const std::array<Layer<kOutputs>, kInputs>& layer,
                          const std::array<Vector, kInputs>& inputs, int shift) {
    typename Kernels::template Sums<kOutputs> sums;
    for (std::size_t i = 0; i < kInputs; ++i)
        sums.add(layer[i], inputs[i]);
    Vectors<kOutputs> outputs;
#pragma GCC unroll 8
    for (int i = 0; i < kOutputs / kLanes; ++i)
        sums.take(i, shift, outputs[i]);
    return outputs;
}

}  // namespace pentad::gomoku::net
