#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "brain/core/cpu.h"

#ifdef PENTAD_HAS_AVX2_PATH
#include <immintrin.h>
#endif

// The network's integer arithmetic. Sums wrap round alike on every path, so results are identical.
namespace pentad::gomoku::net {

constexpr int kChannels = 16;

// The compiler's own vector type: its operators become the instructions of whichever path they are
// inlined into. Only multiplication, which has no fitting operator, is written out for each path.
struct alignas(32) Vector {
    using Lanes [[gnu::vector_size(kChannels * sizeof(std::int16_t))]] = std::int16_t;

    Lanes lanes;

    static Vector filledWith(std::int16_t value) { return {Lanes{} + value}; }

    Vector operator+(const Vector& other) const { return {lanes + other.lanes}; }
    Vector operator-(const Vector& other) const { return {lanes - other.lanes}; }
    Vector operator>>(int shift) const { return {lanes >> shift}; }

    Vector clippedTo(std::int16_t ceiling) const {
        const Lanes zero{};
        const Lanes top = zero + ceiling;
        const Lanes positive = lanes > zero ? lanes : zero;
        return {positive < top ? positive : top};
    }

    // GCC copies a whole struct in halves, which stalls the next load of the whole.
    void set(const Vector& other) { lanes = other.lanes; }
};

// The weights from the channels of one vector to each output. Those of two neighbouring channels
// lie together, which is how the processor multiplies them.
template <int kOutputs>
struct alignas(32) Layer {
    std::array<std::array<std::array<std::int16_t, 2>, kOutputs>, kChannels / 2> pairs;
};

struct PortableKernels {
    // a * b + c * d, added over all channels.
    static int dot(const Vector& a, const Vector& b, const Vector& c, const Vector& d) {
        int total = 0;
        for (int i = 0; i < kChannels; ++i)
            total += a.lanes[i] * b.lanes[i] + c.lanes[i] * d.lanes[i];
        return total;
    }

    // The outputs of a layer, while its inputs are being added up.
    template <int kOutputs>
    class Sums {
    public:
        void add(const Layer<kOutputs>& layer, const Vector& inputs) {
            for (int pair = 0; pair < kChannels / 2; ++pair)
                for (int output = 0; output < kOutputs; ++output)
                    sums_[output] +=
                        std::uint32_t(layer.pairs[pair][output][0] * inputs.lanes[2 * pair] +
                                      layer.pairs[pair][output][1] * inputs.lanes[2 * pair + 1]);
        }

        // One vector's worth of the outputs: scaled down, and cut to fit.
        void take(int part, int shift, Vector& result) const {
            for (int i = 0; i < kChannels; ++i)
                result.lanes[i] = std::int16_t(
                    std::clamp(std::int32_t(sums_[part * kChannels + i]) >> shift, 0, INT16_MAX));
        }

    private:
        std::array<std::uint32_t, kOutputs> sums_{};
    };
};

#ifdef PENTAD_HAS_AVX2_PATH
struct Avx2Kernels {
    PENTAD_AVX2 static int dot(const Vector& a, const Vector& b, const Vector& c, const Vector& d) {
        const __m256i eight =
            _mm256_add_epi32(_mm256_madd_epi16(__m256i(a.lanes), __m256i(b.lanes)),
                             _mm256_madd_epi16(__m256i(c.lanes), __m256i(d.lanes)));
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
            for (int pair = 0; pair < kChannels / 2; ++pair) {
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
            result.lanes = Vector::Lanes(
                _mm256_max_epi16(_mm256_permute4x64_epi64(packed, kInOrder), __m256i{}));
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

}  // namespace pentad::gomoku::net
