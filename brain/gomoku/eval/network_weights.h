#pragma once

#include <span>
#include <vector>

#include "brain/gomoku/eval/kernels.h"

namespace pentad::gomoku::net {

// The channels of a cell or a line, as each colour sees it.
template <int kChannels>
struct alignas(64) Features : PerColor<Vectors<kChannels>> {};

// The numbers of a weights file, in the order in which the kernels want them.
template <Shape kShape>
class ShapedWeights {
    static constexpr Layout kLayout{kShape};

    template <Part kPart>
    using Row = Vectors<kLayout[kPart].size()>;
    template <Part kPart>
    using Dense = std::array<Layer<kLayout[kPart].rows>, kLayout[kPart].columns / kLanes>;

public:
    // What is particular to one colour under one rule.
    struct Head {
        Dense<Part::Region> region;
        Dense<Part::Hidden> hidden;
        Row<Part::Value> value;
        Row<Part::Policy> policy;
        Dense<Part::Deep> deep;
        Dense<Part::Focus> focus;
        Dense<Part::Judge> judge;
        Dense<Part::Context> context;
        Row<Part::Verdict> verdict;
    };

    explicit ShapedWeights(std::span<const std::int16_t> numbers) {
        for (int number = 0; number < LineCode::kCount; ++number) {
            const LineCode line = LineCode::numbered(number);
            for (const Color color : kColors) {
                const LineCode seen = color == Color::Black ? line : line.withColorsSwapped();
                read(&numbers[seen.unmirrored() * kShape.channels], lines[number][color]);
            }
        }
        const std::int16_t* next = read(&numbers[kLayout.startOf(Part::Gates)], gates);
        const auto readAll = [&](auto&... parts) { ((next = read(next, parts)), ...); };
        for (Head& head : heads)
            readAll(head.region, head.hidden, head.value, head.policy, head.deep, head.focus,
                    head.judge, head.context, head.verdict);
    }

    std::array<Features<kShape.channels>, LineCode::kCount> lines;
    std::array<Vectors<2 * kShape.channels>, kLayout[Part::Gates].columns> gates;
    std::array<Head, kSideCount> heads;

private:
    // Each returns where the next part starts.
    static const std::int16_t* read(const std::int16_t* next, Vector& vector) {
        vector = Vector::loaded(next);
        return next + kLanes;
    }

    template <int kOutputs>
    static const std::int16_t* read(const std::int16_t* next, Layer<kOutputs>& layer) {
        for (int input = 0; input < kLanes; ++input)
            for (int output = 0; output < kOutputs; ++output)
                layer.setWeight(input, output, *next++);
        return next;
    }

    template <typename Item, std::size_t kCount>
    static const std::int16_t* read(const std::int16_t* next, std::array<Item, kCount>& items) {
        for (Item& item : items)
            next = read(next, item);
        return next;
    }
};

}  // namespace pentad::gomoku::net
