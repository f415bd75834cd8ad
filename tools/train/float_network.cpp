#include "tools/train/float_network.h"

#include <cmath>

#include "brain/gomoku/eval/tables.h"

namespace pentad::train {
namespace {

using namespace gomoku;
using namespace gomoku::net;

constexpr float kFloatThreshold = float(kThreshold) / kOne;
constexpr float kFloatCellCeiling = float(kCellCeiling) / kOne;
constexpr float kFloatLayerCeiling = float(kLayerCeiling) / kOne;
constexpr float kPoolScale = 1.0F / (1 << kPoolShift);
constexpr float kRegionsScale = 1.0F / (1 << kRegionsShift);

float scaleOf(int column) {
    return column < LineCode::kUnmirroredCount ? kOne : 1 << kWeightShift;
}

// The parts of a head, as views of the weights or of their gradient.
template <typename Number>
class HeadView {
    template <int kRows, int kColumns>
    using Plain = Eigen::Matrix<float, kRows, kColumns>;
    template <int kRows, int kColumns = 1>
    using View =
        Eigen::Map<std::conditional_t<std::is_const_v<Number>, const Plain<kRows, kColumns>,
                                      Plain<kRows, kColumns>>>;

public:
    explicit HeadView(Number* first)
        : region(first),
          hidden(region.data() + region.size()),
          value(hidden.data() + hidden.size()),
          policy(value.data() + value.size()) {}

    View<kChannels, 2 * kChannels> region;
    View<kHiddenWidth, kHiddenInputs * kChannels> hidden;
    View<kHiddenWidth> value;
    View<2 * kChannels> policy;
};

auto clipped(const auto& sums, float ceiling) {
    return sums.cwiseMax(0.0F).cwiseMin(ceiling);
}

// Where an output was clipped, no slope gets through.
template <typename Vector>
Vector throughClip(Vector slope, const Vector& output, float ceiling) {
    for (int i = 0; i < slope.size(); ++i)
        slope[i] = std::min(output[i], ceiling - output[i]) > 0 ? slope[i] : 0;
    return slope;
}

}  // namespace

std::vector<std::int16_t> quantised(const NetworkMatrix& weights) {
    std::vector<std::int16_t> numbers;
    for (int column = 0; column < weights.cols(); ++column) {
        const float scale = scaleOf(column);
        for (const float weight : weights.col(column))
            numbers.push_back(std::int16_t(
                std::lround(std::clamp<float>(weight * scale, -kLargestWeight, kLargestWeight))));
    }
    return numbers;
}

NetworkMatrix unquantised(Numbers numbers) {
    NetworkMatrix weights(kChannels, kVectorCount);
    std::ranges::copy(numbers, weights.data());
    for (int column = 0; column < weights.cols(); ++column)
        weights.col(column) /= scaleOf(column);
    return weights;
}

std::vector<NetworkSample> networkSamplesOf(const PlayedGame& game, double resultShare) {
    std::vector<NetworkSample> samples;
    Board board(Position{game.rule, game.size});
    TableEvaluator tables(board);
    forEachLesson(game, resultShare, board, [&](const Lesson& lesson) {
        samples.push_back(
            {&game, board.ply(), tempoOf(board), tables.score(), lesson.winChance, {}});
        const TableEvaluator::Appeal appeal(tables);
        samples.back().moves.reserve(lesson.moves.size());
        for (const Square move : lesson.moves)
            samples.back().moves.push_back({move, std::int16_t(appeal(move))});
    });
    return samples;
}

// Column 0 is that of the empty line. It stands for all lines without stones, and stays zero.
FloatNetwork::FloatNetwork(const NetworkMatrix& weights)
    : weights_(weights), columnsOf_(LineCode::kCount) {
    for (int number = 0; number < LineCode::kCount; ++number)
        if (const LineCode line = LineCode::numbered(number); line.hasStones())
            columnsOf_[number] = {line.unmirrored(), line.withColorsSwapped().unmirrored()};
}

void FloatNetwork::look(const NetworkSample& sample, Cell shift) {
    sample_ = &sample;
    const PlayedGame& game = *sample.game;
    head_ = LineCode::kUnmirroredCount + sideOf(game.rule, Color(sample.ply % 2)) * kHeadVectors;
    Lines lines(game.size);  // With the mover's stones as Black's.
    for (int ply = 0; ply < sample.ply; ++ply)
        lines.toggle(Square(game.moves[ply]), stoneOf(Color((sample.ply - ply) % 2)));

    cells_.clear();
    for (Region& region : regions_)
        region.isActive = false;
    for (int y = 0; y < game.size.height; ++y)
        for (int x = 0; x < game.size.width; ++x)
            lookAtCell(lines, {x, y},
                       (y + shift.y) / kRegionSide * kRegionsAlong + (x + shift.x) / kRegionSide);
    runLayers();
}

void FloatNetwork::lookAtCell(const Lines& lines, Cell cell, int region) {
    const Square square(cell);
    cellOf_[square.index()] = -1;
    if (lines.at(square) != Content::Empty)
        return;
    decltype(ActiveCell::columns) columns;
    int anyColumn = 0;
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
        columns[int(direction)] =
            columnsOf_[LineCode::of(lines.window(square, direction)).number()];
        anyColumn |= columns[int(direction)][0];
    }
    if (anyColumn == 0)
        return;

    Features sum = Features::Constant(-kFloatThreshold);
    for (const auto& [ours, theirs] : columns) {
        sum.head<kChannels>() += weights_.col(ours);
        sum.tail<kChannels>() += weights_.col(theirs);
    }
    cellOf_[square.index()] = int(cells_.size());
    cells_.push_back({columns, region, clipped(sum, kFloatCellCeiling), 0});
    if (!std::exchange(regions_[region].isActive, true))
        regions_[region].pool.setZero();
    regions_[region].pool += cells_.back().output * kPoolScale;
}

void FloatNetwork::runLayers() {
    const HeadView head(weights_.col(head_).data());
    inputs_.setZero();
    for (Region& region : regions_) {
        if (!region.isActive)
            continue;
        region.output =
            clipped((head.region * region.pool).array() - kFloatThreshold, kFloatLayerCeiling);
        inputs_.head<2 * kChannels>() += region.pool * kPoolScale;
        inputs_.segment<kChannels>(2 * kChannels) += region.output * kRegionsScale;
    }
    net::Vector facts;
    writeFacts(sample_->tempo, sample_->tablesScore, facts);
    for (int i = 0; i < kChannels; ++i)
        inputs_[3 * kChannels + i] = float(facts.lanes[i]) / kOne;
    hidden_ = clipped(head.hidden * inputs_, kFloatLayerCeiling);
}

float FloatNetwork::value() const {
    return float(sample_->tablesScore) / kPointsPerLogit +
           hidden_.dot(HeadView(weights_.col(head_).data()).value);
}

float FloatNetwork::appeal(NetworkSample::Move move) const {
    const int cell = cellOf_[move.square.index()];
    return float(move.appeal) / kAppealPerLogit +
           (cell < 0 ? 0 : cells_[cell].output.dot(HeadView(weights_.col(head_).data()).policy));
}

void FloatNetwork::addLoss(LossSum& loss) {
    valueSlope_ = sample_->winChance ? loss.addValue(value(), *sample_->winChance) : 0;
    if (sample_->moves.size() < 2)
        return;
    logits_.clear();
    for (const NetworkSample::Move move : sample_->moves)
        logits_.push_back(appeal(move));
    loss.addPolicy(logits_);
    for (std::size_t i = 0; i < logits_.size(); ++i)
        if (const int cell = cellOf_[sample_->moves[i].square.index()]; cell >= 0)
            cells_[cell].moveSlope = kPolicyShare * logits_[i];
}

// Leaves in each region the slope by each of its cells' outputs.
void FloatNetwork::addLayerGradients(NetworkMatrix& gradient) {
    const HeadView head(weights_.col(head_).data());
    HeadView slopes(gradient.col(head_).data());
    slopes.value += valueSlope_ * hidden_;
    const auto byHidden =
        throughClip<decltype(hidden_)>(valueSlope_ * head.value, hidden_, kFloatLayerCeiling);
    slopes.hidden += byHidden.lazyProduct(inputs_.transpose());
    const decltype(inputs_) byInputs = head.hidden.transpose().lazyProduct(byHidden);

    for (Region& region : regions_) {
        if (!region.isActive)
            continue;
        const auto byOutput = throughClip<Vector<kChannels>>(
            byInputs.segment<kChannels>(2 * kChannels) * kRegionsScale, region.output,
            kFloatLayerCeiling);
        slopes.region += byOutput.lazyProduct(region.pool.transpose());
        region.slope = kPoolScale * (head.region.transpose().lazyProduct(byOutput) +
                                     byInputs.head<2 * kChannels>() * kPoolScale);
    }
}

void FloatNetwork::addGradient(NetworkMatrix& gradient) {
    addLayerGradients(gradient);
    const Features policy = HeadView(weights_.col(head_).data()).policy;
    Features byPolicy = Features::Zero();
    for (const ActiveCell& cell : cells_) {
        byPolicy += cell.moveSlope * cell.output;
        const auto bySum = throughClip<Features>(
            regions_[cell.region].slope + cell.moveSlope * policy, cell.output, kFloatCellCeiling);
        for (const auto& [ours, theirs] : cell.columns) {
            gradient.col(ours) += bySum.head<kChannels>();
            gradient.col(theirs) += bySum.tail<kChannels>();
        }
    }
    HeadView(gradient.col(head_).data()).policy += byPolicy;
}

}  // namespace pentad::train
