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
    Builder(NetworkModel& model, net::Shape shape) : model_(model), layout_(shape) {}

    void addLine(LineCode line) {
        const LineCode inner{line.before.cutTo(Arm::kLength - 1),
                             line.after.cutTo(Arm::kLength - 1)};
        forEachVector(Part::Lines, line.unmirrored(), [&](int column, int piece) {
            link(column, {Family::Shapes, shapesOf(line), piece}, kShared, 0.4F);
            link(column, {Family::InnerCells, inner.unmirrored(), piece}, kOfLine, 0);
            link(column, {Family::Own, column, 0}, kOfLine, 0);
        });
    }

    void addGates() {
        for (int gate = 0; gate < layout_[Part::Gates].columns; ++gate)
            forEachVector(Part::Gates, gate, [&](int column, int piece) {
                link(column, {Family::AllGates, 0, piece}, kShared, 0.5F);
                link(column, {Family::OurShape, gate % 16, piece}, kShared, 0.3F);
                link(column, {Family::TheirShape, gate / 16, piece}, kShared, 0.3F);
                link(column, {Family::Own, column, 0}, kOfLine, 0);
            });
    }

    void addHead(int side) {
        for (int number = int(kFirstPartOfSide); number < kPartCount; ++number) {
            const auto part = Part(number);
            // What adds to the tables' answer starts small.
            const bool isLast = part == Part::Value || part == Part::Policy ||
                                part == Part::Focus || part == Part::Context ||
                                part == Part::Verdict;
            for (int piece = 0; piece < layout_[part].size() / kLanes; ++piece) {
                const int column = layout_.startOf(part, side) / kLanes + piece;
                link(column, {Family::AllSides, number, piece}, kShared, isLast ? 0.05F : 0.2F);
                link(column, {Family::Own, column, 0}, kOfSide, 0);
            }
        }
    }

    // For each term, the largest size of its random start.
    const std::vector<float>& spreads() const { return spreads_; }

private:
    enum class Family { Shapes, InnerCells, AllGates, OurShape, TheirShape, AllSides, Own };
    using Name = std::tuple<Family, int, int>;

    static constexpr Habit kShared{.pace = 1, .decay = 0.01F};
    static constexpr Habit kOfLine{.pace = 0.5F, .decay = 0.1F};
    static constexpr Habit kOfSide{.pace = 0.2F, .decay = 1};

    void forEachVector(Part part, int entry,
                       const std::function<void(int column, int piece)>& visit) const {
        const int pieces = layout_[part].rows / kLanes;
        for (int piece = 0; piece < pieces; ++piece)
            visit(layout_.startOf(part) / kLanes + entry * pieces + piece, piece);
    }

    void link(int column, Name name, Habit habit, float spread) {
        const auto [known, isNew] = numbers_.try_emplace(name, int(spreads_.size()));
        if (isNew) {
            model_.habits_.push_back(habit);
            spreads_.push_back(spread);
        }
        model_.links_.push_back({column, known->second});
    }

    NetworkModel& model_;
    Layout layout_;
    std::map<Name, int> numbers_;
    std::vector<float> spreads_;
};

NetworkModel::NetworkModel(net::Shape shape, Random random)
    : base_(NetworkMatrix::Zero(kLanes, Layout(shape).numberCount() / kLanes)) {
    const std::vector<float> spreads = makeTerms(shape);
    for (int term = 0; term < terms_.cols(); ++term)
        for (float& value : terms_.col(term))
            value = spreads[term] * float(2 * random.fraction() - 1);
    addUpTerms();
}

NetworkModel::NetworkModel(net::Shape shape, NetworkMatrix base) : base_(std::move(base)) {
    makeTerms(shape);
    addUpTerms();
}

// Leaves them all zero, and returns their spreads.
std::vector<float> NetworkModel::makeTerms(net::Shape shape) {
    Builder builder(*this, shape);
    for (int after = 0; after < Arm::kCount; ++after)
        for (int before = 0; before <= after; ++before)
            if (const LineCode line{Arm(before), Arm(after)}; line.hasStones())
                builder.addLine(line);
    builder.addGates();
    for (int side = 0; side < kSideCount; ++side)
        builder.addHead(side);

    terms_ = slopes_ = meanSlopes_ = meanSquares_ =
        NetworkMatrix::Zero(kLanes, Eigen::Index(habits_.size()));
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
