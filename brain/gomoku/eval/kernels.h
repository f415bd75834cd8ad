#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "brain/core/simd.h"
#include "brain/gomoku/eval/network_shape.h"

// The network's integer arithmetic. `Simd` is simd::Plain or simd::Native; sums wrap round alike
// with both, so results are identical.
namespace pentad::gomoku::net {

// kLanes numbers, in as many registers as they need.
struct alignas(32) Vector {
    static constexpr int kParts = kLanes / simd::kShorts;

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template argument would lose the alignment.
    simd::Shorts parts[kParts];

    static void forEachPart(auto visit) {
#pragma GCC unroll 2
        for (int part = 0; part < kParts; ++part)
            visit(part);
    }
    // `setPart` gets each part of the result, and its number.
    static Vector made(auto setPart) {
        Vector result;
        forEachPart([&](int i) { setPart(result.parts[i], i); });
        return result;
    }

    static Vector filledWith(std::int16_t value) {
        return made([&](auto& part, int /*i*/) { part = simd::Shorts{} + value; });
    }
    static Vector loaded(const std::int16_t* numbers) {
        return made([&](auto& part, int i) {
            std::memcpy(&part, &numbers[std::ptrdiff_t{i} * simd::kShorts], sizeof(part));
        });
    }

    Vector operator+(const Vector& other) const {
        return made([&](auto& part, int i) { part = parts[i] + other.parts[i]; });
    }
    Vector operator-(const Vector& other) const {
        return made([&](auto& part, int i) { part = parts[i] - other.parts[i]; });
    }
    Vector operator|(const Vector& other) const {
        return made([&](auto& part, int i) { part = parts[i] | other.parts[i]; });
    }
    Vector operator>>(int shift) const {
        return made([&](auto& part, int i) { part = parts[i] >> shift; });
    }
    Vector operator<<(int shift) const {
        return made([&](auto& part, int i) { part = parts[i] << shift; });
    }
    Vector clippedTo(std::int16_t ceiling) const {
        return made([&](auto& part, int i) {
            const simd::Shorts zero{};
            const simd::Shorts top = zero + ceiling;
            const simd::Shorts positive = parts[i] > zero ? parts[i] : zero;
            part = positive < top ? positive : top;
        });
    }

    // GCC copies a whole struct in halves, which stalls the next load of the whole.
    void set(const Vector& other) {
        forEachPart([&](int i) { parts[i] = other.parts[i]; });
    }
    Vector copy() const {
        return made([&](auto& part, int i) { part = parts[i]; });
    }
};

template <int kWidth>
using Vectors = std::array<Vector, kWidth / kLanes>;

// The weights from the lanes of one vector to each output. Those of two neighbouring lanes lie
// together, which is how the processor multiplies them.
template <int kOutputs>
struct Layer {
    std::array<Vectors<2 * kOutputs>, kLanes / 2> pairs;

    void setWeight(int input, int output, std::int16_t weight) {
        const int place = 2 * output + input % 2;
        pairs[input / 2][place / kLanes]
            .parts[place % kLanes / simd::kShorts][place % simd::kShorts] = weight;
    }
};

template <typename Simd>
bool isZero(const Vector& vector) {
    simd::Shorts any{};
    Vector::forEachPart([&](int i) { any |= vector.parts[i]; });
    return Simd::isZero(any);
}

template <typename Simd>
void addFraction(const Vector& whole, const Vector& fraction, Vector& sum) {
    Vector::forEachPart(
        [&](int i) { Simd::addFraction(whole.parts[i], fraction.parts[i], sum.parts[i]); });
}

template <typename Simd, std::size_t kCount>
int dot(const std::array<Vector, kCount>& first, const std::array<Vector, kCount>& second) {
    simd::Totals totals{};
#pragma GCC unroll 8
    for (std::size_t k = 0; k < kCount; ++k)
        Vector::forEachPart(
            [&](int i) { Simd::addProducts(first[k].parts[i], second[k].parts[i], totals); });
    auto four = __builtin_shufflevector(totals, totals, 0, 1, 2, 3);
    if constexpr (constexpr int kHigh = simd::kInts - 4; kHigh > 0)
        four += __builtin_shufflevector(totals, totals, kHigh, kHigh + 1, kHigh + 2, kHigh + 3);
    four += __builtin_shufflevector(four, four, 2, 3, 0, 1);
    return int(four[0] + four[1]);
}

// The outputs of a layer, while its inputs are being added up.
template <typename Simd, int kOutputs>
class Sums {
public:
    void add(const Layer<kOutputs>& layer, const Vector& inputs) {
#pragma GCC unroll 2  // Unrolled further, GCC spills the products to the stack.
        for (int pair = 0; pair < kLanes / 2; ++pair) {
            std::int32_t both = 0;
            std::memcpy(&both, reinterpret_cast<const char*>(&inputs) + pair * sizeof(both),
                        sizeof(both));
            const auto repeated = simd::Shorts(simd::Ints{} + both);
#pragma GCC unroll 16
            for (int i = 0; i < kRegisters; ++i)
                Simd::addProducts(repeated,
                                  layer.pairs[pair][i / Vector::kParts].parts[i % Vector::kParts],
                                  totals_[i]);
        }
    }

    // One vector's worth of the outputs: scaled down, and cut to fit.
    void take(int number, int shift, Vector& result) const {
        Vector::forEachPart([&](int i) {
            const int first = 2 * (number * Vector::kParts + i);
            Simd::narrow(simd::Ints(totals_[first]) >> shift,
                         simd::Ints(totals_[first + 1]) >> shift, result.parts[i]);
        });
    }

private:
    static constexpr int kRegisters = kOutputs / simd::kInts;

    // NOLINTNEXTLINE(modernize-avoid-c-arrays): as in Vector.
    alignas(32) simd::Totals totals_[kRegisters]{};
};

// A dense layer, without its activation.
template <typename Simd, int kOutputs, std::size_t kInputs>
Vectors<kOutputs> product(const std::array<Layer<kOutputs>, kInputs>& layer,
                          const std::array<Vector, kInputs>& inputs, int shift) {
    Sums<Simd, kOutputs> sums;
    for (std::size_t i = 0; i < kInputs; ++i)
        sums.add(layer[i], inputs[i]);
    Vectors<kOutputs> outputs;
#pragma GCC unroll 8
    for (int i = 0; i < kOutputs / kLanes; ++i)
        sums.take(i, shift, outputs[i]);
    return outputs;
}

}  // namespace pentad::gomoku::net
