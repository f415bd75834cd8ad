#include "brain/gomoku/eval/network.h"

#include "brain/gomoku/eval/heads.h"

namespace pentad::gomoku::net {
namespace {

template <Shape kShape>
class ShapedNetwork final : public Network {
public:
    ShapedNetwork(const Board& board, const ShapedWeights<kShape>& weights)
        : board_(board), weights_(weights), cells_(board, weights.lines.data()) {}

    Score correction(Score tablesScore) override {
        const std::uint64_t question = questionOf(tablesScore);
        const auto check = std::uint32_t(question >> 32) | 1;
        Memo& memo = memos_[question % memos_.size()];
        if (memo.check != check)
            memo = {check, onBestPath([&](const auto& heads) {
                        return heads.value(hidden(heads, tablesScore));
                    })};
        return memo.correction;
    }

    void correctAppeals(Score tablesScore, std::span<const Square> moves,
                        std::span<int> appeals) override {
        onBestPath([&](const auto& heads) {
            heads.addPolicy(kShape.reach > 0 ? hidden(heads, tablesScore) : Hidden{}, moves,
                            appeals);
        });
    }

private:
    // A search meets many positions again, at its next depth or with a wider window.
    struct Memo {
        std::uint32_t check = 0;
        Score correction{};
    };

    // It asks for a position's moves soon after its score.
    struct Recent {
        Hidden hidden{};
        std::uint64_t question = 0;
    };
    static constexpr std::size_t kRecentCount = 256;

    std::uint64_t questionOf(Score tablesScore) const {
        return std::uint64_t(board_.key()) + std::uint64_t(tablesScore);
    }

    const Hidden& hidden(const auto& heads, Score tablesScore) {
        const std::uint64_t question = questionOf(tablesScore);
        Recent& recent = recent_[question % kRecentCount];
        if (std::exchange(recent.question, question) != question)
            heads.findHidden(tablesScore, recent.hidden);
        return recent.hidden;
    }

    template <typename Simd>
    auto with(auto work) {
        cells_.catchUp();
        return work(Heads<kShape, Simd>(board_, cells_, weights_));
    }

    // Everything is inlined into this, and so compiled anew for its instructions.
    template <typename Work>
    PENTAD_VECTORISED auto vectorised(Work work) {
        return with<simd::Native>(work);
    }

    auto onBestPath(auto work) {
        return board_.cpuPath() == CpuPath::Vectorised ? vectorised(work) : with<simd::Plain>(work);
    }

    const Board& board_;
    const ShapedWeights<kShape>& weights_;
    Accumulator<kShape.channels, kShape.blockSide> cells_;
    std::array<Memo, 1 << 14> memos_{};
    AlignedArray<Recent> recent_{kRecentCount};
};

template <Shape kShape>
class ShapedModel final : public Model {
public:
    explicit ShapedModel(std::span<const std::int16_t> numbers) : weights_(numbers) {}

    std::unique_ptr<Network> watch(const Board& board) const override {
        static_assert(alignof(ShapedNetwork<kShape>) <= __STDCPP_DEFAULT_NEW_ALIGNMENT__,
                      "See AlignedArray");
        return std::make_unique<ShapedNetwork<kShape>>(board, weights_);
    }

private:
    ShapedWeights<kShape> weights_;
};

template <std::size_t kIndex = 0>
std::unique_ptr<const Model> modelOf(Shape shape, std::span<const std::int16_t> numbers) {
    if constexpr (kIndex + 1 < kShapes.size())
        if (shape != kShapes[kIndex].shape)
            return modelOf<kIndex + 1>(shape, numbers);
    return std::make_unique<ShapedModel<kShapes[kIndex].shape>>(numbers);
}

}  // namespace

std::array<std::int16_t, kLanes> factsOf(int tempo, Score tablesScore) {
    using Lanes [[gnu::vector_size(sizeof(Vector))]] = std::int16_t;
    constexpr Lanes kBits{1, 2, 4, 8, 16, 32, 64, 128, 256, 1 << kBiasFact};
    const int score = std::clamp(int(tablesScore), -kLargestTablesScore, kLargestTablesScore);
    Lanes facts = (-(kBits & std::int16_t(tempo | 1 << kBiasFact)) >> 15) & std::int16_t{kOne};
    facts[kTablesFact] = std::int16_t(score * 2 * kOne / kLargestTablesScore);
    return std::bit_cast<std::array<std::int16_t, kLanes>>(facts);
}

std::unique_ptr<const Model> Model::make(Shape shape, std::span<const std::int16_t> numbers) {
    assert(std::ssize(numbers) == Layout(shape).numberCount());
    return modelOf(shape, numbers);
}

}  // namespace pentad::gomoku::net
