#include "tools/train/network_model.h"

#include <cmath>
#include <map>

#include "tools/train/saved_matrix.h"

namespace pentad::train {
namespace {

using namespace gomoku;
using namespace gomoku::net;

constexpr float kSlopeMemory = 0.95F;
constexpr float kSquareMemory = 0.998F;
constexpr float kSmallestSlope = 1e-3F;
constexpr int kStepsPerRealignment = 100;
constexpr int kStepOfFirstRealignment = 20;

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
                link(column, {Family::OneSide, side * kPartCount + number, piece}, kOfSide, 0);
            }
        }
    }

    // The layers, and the vectors of all pairs of shapes. The other terms are too rarely used.
    void addBlocks() {
        std::map<std::pair<Family, int>, std::vector<int>> blocks;
        for (const auto& [name, term] : numbers_) {
            const auto [family, number, piece] = name;
            if (family == Family::Shapes)
                blocks[{family, int(Part::Lines)}].push_back(term);
            else if (family == Family::AllSides || family == Family::OneSide)
                blocks[{family, number}].push_back(term);
        }
        for (const auto& [name, terms] : blocks) {
            const int rows = layout_[Part(name.second % kPartCount)].rows;
            model_.blocks_.push_back({terms, rows, {rows, int(terms.size()) * kLanes / rows}});
        }
    }

    // For each term, the largest size of its random start.
    const std::vector<float>& spreads() const { return spreads_; }

private:
    enum class Family {
        Shapes,
        InnerCells,
        AllGates,
        OurShape,
        TheirShape,
        AllSides,
        OneSide,
        Own
    };
    using Name = std::tuple<Family, int, int>;

    static constexpr Habit kShared{.pace = 1, .decay = 0.01F};
    static constexpr Habit kOfLine{.pace = 0.5F, .decay = 0.05F};
    static constexpr Habit kOfSide{.pace = 0.06F, .decay = 1};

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
    builder.addBlocks();

    terms_ = moves_ = slopes_ = meanSlopes_ = meanSquares_ =
        NetworkMatrix::Zero(kLanes, Eigen::Index(habits_.size()));
    return builder.spreads();
}

void NetworkModel::addUpTerms() {
    weights_ = base_;
    for (const auto [column, term] : links_)
        weights_.col(column) += terms_.col(term);
}

Eigen::MatrixXf NetworkModel::Block::partOf(const NetworkMatrix& all) const {
    return NetworkMatrix(all(Eigen::all, terms)).reshaped(rows, Eigen::AutoSize);
}

void NetworkModel::Block::put(const Eigen::MatrixXf& part, NetworkMatrix& all) const {
    all(Eigen::all, terms) = NetworkMatrix::Map(part.data(), kLanes, std::ssize(terms));
}

void NetworkModel::step(const NetworkMatrix& gradient, float rate) {
    // Without a floor, the means of what never occurs would sink to slow denormal numbers.
    slopes_.setConstant(1e-12F);
    for (const auto [column, term] : links_)
        slopes_.col(term) += gradient.col(column);

    ++steps_;
    for (Block& block : blocks_)
        turnSlopes(block);
    findMoves();
    for (const Block& block : blocks_)
        block.put(block.axes.turnedBack(block.partOf(moves_)), moves_);
    for (int term = 0; term < terms_.cols(); ++term) {
        const auto [pace, decay] = habits_[term];
        terms_.col(term) -= rate * pace * (decay * terms_.col(term) + moves_.col(term));
    }
    addUpTerms();
}

void NetworkModel::turnSlopes(Block& block) {
    const Eigen::MatrixXf slopes = block.partOf(slopes_);
    block.axes.watch(slopes);
    if (steps_ % kStepsPerRealignment == kStepOfFirstRealignment) {
        Eigen::MatrixXf means = block.partOf(meanSlopes_);
        Eigen::MatrixXf squares = block.partOf(meanSquares_);
        block.axes.realign(means, squares);
        block.put(means, meanSlopes_);
        block.put(squares, meanSquares_);
    }
    block.put(block.axes.turned(slopes), slopes_);
}

void NetworkModel::findMoves() {
    const auto unbias = float(std::sqrt(1 - std::pow(kSquareMemory, steps_)) /
                              (1 - std::pow(kSlopeMemory, steps_)));
    meanSlopes_ += (1 - kSlopeMemory) * (slopes_ - meanSlopes_);
    meanSquares_ += (1 - kSquareMemory) * (slopes_.cwiseAbs2() - meanSquares_);
    moves_ = unbias * meanSlopes_.array() / (meanSquares_.array().sqrt() + kSmallestSlope);
}

Json NetworkModel::state() const {
    Json axes = Json::array();
    for (const Block& block : blocks_)
        axes.push_back(block.axes.state());
    return {{"steps", steps_},
            {"terms", saved(terms_)},
            {"mean_slopes", saved(meanSlopes_)},
            {"mean_squares", saved(meanSquares_)},
            {"axes", axes}};
}

void NetworkModel::restore(const Json& state) {
    steps_ = state.at("steps");
    restoreMatrix(state.at("terms"), terms_);
    restoreMatrix(state.at("mean_slopes"), meanSlopes_);
    restoreMatrix(state.at("mean_squares"), meanSquares_);
    if (state.contains("axes"))  // Before version 3, all stayed plain rows and columns.
        for (std::size_t i = 0; i < blocks_.size(); ++i)
            blocks_[i].axes.restore(state["axes"].at(i));
    addUpTerms();
}

}  // namespace pentad::train
