#include "tools/train/network_model.h"

#include <cmath>
#include <map>

namespace pentad::train {
namespace {

using namespace gomoku;
using namespace gomoku::net;

constexpr float kSlopeMemory = 0.9F;
constexpr float kSquareMemory = 0.998F;
constexpr float kSmallestSlope = 1e-3F;

int shapesOf(LineCode line) {
    Window window(0);
    for (int distance = 1; distance <= Arm::kLength; ++distance)
        window = window.with(-distance, line.before.at(distance))
                     .with(distance, line.after.at(distance));
    return ShapeTable::of(Rule::Freestyle).view().shapes(window).bits;
}

}  // namespace

// Decides which vectors share which terms.
class NetworkModel::Builder {
public:
    explicit Builder(NetworkModel& model) : model_(model) {}

    void addLine(LineCode line) {
        const int column = line.unmirrored();
        const LineCode inner{line.before.cutTo(Arm::kLength - 1),
                             line.after.cutTo(Arm::kLength - 1)};
        link(column, {Family::Shapes, shapesOf(line)}, kShared, 0.4F);
        link(column, {Family::InnerCells, inner.unmirrored()}, kOfLine, 0);
        link(column, {Family::Own, column}, kOfLine, 0);
    }

    void addHead(int side) {
        for (int part = 0; part < kHeadVectors; ++part) {
            const int column = LineCode::kUnmirroredCount + side * kHeadVectors + part;
            const bool isLayer = part < kRegionVectors + kHiddenVectors;
            link(column, {Family::AllSides, part}, kShared, isLayer ? 0.2F : 0.05F);
            link(column, {Family::Own, column}, kOfSide, 0);
        }
    }

    // For each term, the largest size of its random start.
    const std::vector<float>& spreads() const { return spreads_; }

private:
    enum class Family { Shapes, InnerCells, AllSides, Own };

    static constexpr Habit kShared{.pace = 1, .decay = 0.01F};
    static constexpr Habit kOfLine{.pace = 0.5F, .decay = 0.3F};
    static constexpr Habit kOfSide{.pace = 0.2F, .decay = 1};

    void link(int column, std::pair<Family, int> name, Habit habit, float spread) {
        const auto [known, isNew] = numbers_.try_emplace(name, int(spreads_.size()));
        if (isNew) {
            model_.habits_.push_back(habit);
            spreads_.push_back(spread);
        }
        model_.links_.push_back({column, known->second});
    }

    NetworkModel& model_;
    std::map<std::pair<Family, int>, int> numbers_;
    std::vector<float> spreads_;
};

NetworkModel::NetworkModel(Random random) : base_(NetworkMatrix::Zero(kChannels, kVectorCount)) {
    const std::vector<float> spreads = makeTerms();
    for (int term = 0; term < terms_.cols(); ++term)
        for (float& value : terms_.col(term))
            value = spreads[term] * float(2 * random.fraction() - 1);
    addUpTerms();
}

NetworkModel::NetworkModel(NetworkMatrix base) : base_(std::move(base)) {
    makeTerms();
    addUpTerms();
}

// Leaves them all zero, and returns their spreads.
std::vector<float> NetworkModel::makeTerms() {
    Builder builder(*this);
    for (int after = 0; after < Arm::kCount; ++after)
        for (int before = 0; before <= after; ++before)
            if (const LineCode line{Arm(before), Arm(after)}; line.hasStones())
                builder.addLine(line);
    for (int side = 0; side < kSideCount; ++side)
        builder.addHead(side);

    terms_ = slopes_ = meanSlopes_ = meanSquares_ =
        NetworkMatrix::Zero(kChannels, Eigen::Index(habits_.size()));
    return builder.spreads();
}

void NetworkModel::addUpTerms() {
    weights_ = base_;
    for (const auto [column, term] : links_)
        weights_.col(column) += terms_.col(term);
}

void NetworkModel::step(const NetworkMatrix& gradient, float rate) {
    slopes_.setZero();
    for (const auto [column, term] : links_)
        slopes_.col(term) += gradient.col(column);

    ++steps_;
    const auto unbias = float(std::sqrt(1 - std::pow(kSquareMemory, steps_)) /
                              (1 - std::pow(kSlopeMemory, steps_)));
    // Without a floor, the means of lines that never occur would sink to slow denormal numbers.
    constexpr float kFloor = 1e-12F;
    for (int term = 0; term < terms_.cols(); ++term) {
        const auto slope = slopes_.col(term).array() + kFloor;
        auto mean = meanSlopes_.col(term).array();
        auto square = meanSquares_.col(term).array();
        mean += (1 - kSlopeMemory) * (slope - mean);
        square += (1 - kSquareMemory) * (slope.square() - square);
        const auto [pace, decay] = habits_[term];
        terms_.col(term).array() -=
            rate * pace *
            (decay * terms_.col(term).array() + unbias * mean / (square.sqrt() + kSmallestSlope));
    }
    addUpTerms();
}

Json NetworkModel::state() const {
    const auto listed = [](const NetworkMatrix& matrix) {
        return std::vector(matrix.data(), matrix.data() + matrix.size());
    };
    return {{"steps", steps_},
            {"terms", listed(terms_)},
            {"mean_slopes", listed(meanSlopes_)},
            {"mean_squares", listed(meanSquares_)}};
}

void NetworkModel::restore(const Json& state) {
    const auto read = [&](const char* name, NetworkMatrix& matrix) {
        const auto numbers = state.at(name).get<std::vector<float>>();
        if (Eigen::Index(numbers.size()) != matrix.size())
            throw InputError("it is for a network of another shape");
        std::ranges::copy(numbers, matrix.data());
    };
    steps_ = state.at("steps");
    read("terms", terms_);
    read("mean_slopes", meanSlopes_);
    read("mean_squares", meanSquares_);
    addUpTerms();
}

}  // namespace pentad::train
