#include "brain/gomoku/eval/network_weights.h"

#include <iterator>
#include <utility>

namespace pentad::gomoku::net {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file decides the length.
constexpr std::int16_t kFile[] = {
#include PENTAD_NETWORK
};
static_assert(kFile[0] == kVersion, "The network file is of another version.");
static_assert(std::size(kFile) == 1 + kNumberCount, "The network file is for another shape.");

class Reader {
public:
    explicit Reader(std::span<const std::int16_t> numbers) : next_(numbers.begin()) {}

    void read(Vector& vector) {
        for (int channel = 0; channel < kChannels; ++channel)
            vector.lanes[channel] = *next_++;
    }

    template <int kOutputs>
    void read(Layer<kOutputs>& layer) {
        for (int input = 0; input < kChannels; ++input)
            for (int output = 0; output < kOutputs; ++output)
                layer.pairs[input / 2][output][input % 2] = *next_++;
    }

    void readEach(auto& parts) {
        for (auto& part : parts)
            read(part);
    }

private:
    std::span<const std::int16_t>::iterator next_;
};

}  // namespace

Numbers builtInNumbers() {
    return std::span(kFile).last<kNumberCount>();
}

Weights::Weights(Numbers numbers) : lines_(LineCode::kCount) {
    for (int number = 0; number < LineCode::kCount; ++number) {
        const LineCode line = LineCode::numbered(number);
        for (const Color color : kColors) {
            const LineCode seen = color == Color::Black ? line : line.withColorsSwapped();
            Reader(numbers.subspan(seen.unmirrored() * kChannels)).read(lines_[number][color]);
        }
    }
    Reader reader(numbers.subspan(LineCode::kUnmirroredCount * kChannels));
    for (Head& head : heads_) {
        reader.readEach(head.region.values);
        reader.readEach(head.hidden);
        reader.readEach(head.value);
        reader.readEach(head.policy.values);
    }
}

const Weights& Weights::builtIn() {
    static const Weights weights(builtInNumbers());
    return weights;
}

Head Weights::headFor(Rule rule, Color mover) const {
    Head head = heads_[sideOf(rule, mover)];
    if (mover == Color::White) {
        std::swap(head.region[Color::Black], head.region[Color::White]);
        std::swap(head.hidden[0], head.hidden[1]);
        std::swap(head.policy[Color::Black], head.policy[Color::White]);
    }
    return head;
}

}  // namespace pentad::gomoku::net
