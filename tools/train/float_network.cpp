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

float scaleOf(Eigen::Index number, const Layout& layout) {
    return number < layout.startOf(Part::Gates) ? kOne : 1 << kWeightShift;
}

}  // namespace

std::vector<std::int16_t> quantised(const NetworkMatrix& weights, net::Shape shape) {
    const Layout layout(shape);
    std::vector<std::int16_t> numbers;
    for (Eigen::Index i = 0; i < weights.size(); ++i)
        numbers.push_back(std::int16_t(std::lround(
            std::clamp<float>(weights(i) * scaleOf(i, layout), -kLargestWeight, kLargestWeight))));
    return numbers;
}

NetworkMatrix unquantised(std::span<const std::int16_t> numbers, net::Shape shape) {
    const Layout layout(shape);
    NetworkMatrix weights(kLanes, layout.numberCount() / kLanes);
    for (Eigen::Index i = 0; i < weights.size(); ++i)
        weights(i) = float(numbers[i]) / scaleOf(i, layout);
    return weights;
}

std::vector<NetworkSample> networkSamplesOf(const PlayedGame& game, const TableWeights& tables,
                                            Hindsight hindsight, Shard slice) {
    std::vector<NetworkSample> samples;
    Board board(Position{game.rule, game.size});
    TableEvaluator evaluator(board, tables);
    forEachLesson(game, hindsight, slice, board, [&](const Lesson& lesson) {
        NetworkSample sample{game.rule,         game.size,        tempoOf(board),
                             evaluator.score(), lesson.winChance, lesson.shares};
        sample.stones.reserve(board.ply());
        for (int ply = 1; ply <= board.ply(); ++ply)
            sample.stones.push_back(board.moveLeadingTo(ply));
        const TableEvaluator::Appeal appeal(evaluator);
        sample.moves.reserve(lesson.moves.size());
        for (const Square move : lesson.moves)
            sample.moves.push_back({move, std::int16_t(appeal(move))});
        samples.push_back(std::move(sample));
    });
    return samples;
}

// Column 0 is that of the empty line. It stands for all lines without stones, and stays zero.
FloatNetwork::FloatNetwork(net::Shape shape, const NetworkMatrix& weights)
    : shape_(shape),
      layout_(shape),
      weights_(weights),
      gradient_(NetworkMatrix::Zero(kLanes, weights.cols())),
      columnsOf_(LineCode::kCount) {
    for (int number = 0; number < LineCode::kCount; ++number)
        if (const LineCode line = LineCode::numbered(number); line.hasStones())
            columnsOf_[number] = {line.unmirrored(), line.withColorsSwapped().unmirrored()};
}

// No layer writes to the values of its inputs.
Tensor FloatNetwork::part(Part part) {
    const int start = layout_.startOf(part, sideOf(sample_->rule, sample_->mover()));
    return {const_cast<float*>(weights_.data()) + start, gradient_.data() + start,
            layout_[part].rows, layout_[part].columns};
}

void FloatNetwork::look(const NetworkSample& sample, Cell shift) {
    sample_ = &sample;
    layers_.clear();
    findCells(shift);
    const Tensor cells = layers_
                             .clip(layers_.pool(part(Part::Lines), groups_.linesOfCells),
                                   kFloatThreshold, kFloatCellCeiling)
                             .withRows(2 * shape_.channels);
    const Tensor hidden = findHidden(cells);
    Tensor top = hidden;
    if (shape_.deepWidth > 0)
        top = layers_.stack(
            {hidden, layers_.clip(layers_.dense(part(Part::Deep), hidden), 0, kFloatLayerCeiling)});
    value_ = layers_.dense(part(Part::Value), top);
    *value_.values += float(sample.tablesScore) / kPointsPerLogit;
    appeals_.clear();
    if (sample.moves.size() > 1)
        findPolicy(cells, hidden);
}

// Lists the cells, blocks and regions that have any stone in sight.
void FloatNetwork::findCells(Cell shift) {
    const auto [width, height] = sample_->size;
    lines_ = Lines(sample_->size);
    for (std::size_t ply = 0; ply < sample_->stones.size(); ++ply)
        lines_.toggle(sample_->stones[ply], stoneOf(Color(ply % 2)));
    cellOf_.fill(-1);
    for (Groups* groups : {&groups_.linesOfCells, &groups_.cellsOfBlocks, &groups_.blocksOfRegions})
        groups->clear();

    const int side = shape_.blockSide;
    const int overlap = shape_.regionSide - 1;
    Eigen::Matrix<int, kLargestSide, kLargestSide> blockAt;
    blockAt.setConstant(-1);
    for (int row = 0, top = -shift.y; top < height + overlap * side; ++row, top += side) {
        for (int column = 0, left = -shift.x; left < width + overlap * side;
             ++column, left += side) {
            for (int y = std::max(top, 0); y < std::min(top + side, height); ++y)
                for (int x = std::max(left, 0); x < std::min(left + side, width); ++x)
                    addCell(Square(Cell{x, y}));
            blockAt(row, column) = groups_.cellsOfBlocks.closeUnlessEmpty();
            for (int y = std::max(row - overlap, 0); y <= row; ++y)
                for (int x = std::max(column - overlap, 0); x <= column; ++x)
                    groups_.blocksOfRegions.add(blockAt(y, x));
            groups_.blocksOfRegions.closeUnlessEmpty();
        }
    }
}

void FloatNetwork::addCell(Square square) {
    if (lines_.at(square) != Content::Empty)
        return;
    std::array<PerColor<int>, 4> columns;
    int anyColumn = 0;
#pragma GCC unroll 4
    for (const Direction direction : kDirections) {
        columns[int(direction)] =
            columnsOf_[LineCode::of(lines_.window(square, direction)).number()];
        anyColumn |= columns[int(direction)][Color::Black];
    }
    if (anyColumn == 0)
        return;
    cellOf_[square.index()] = groups_.linesOfCells.size() / 2;
    groups_.cellsOfBlocks.add(cellOf_[square.index()]);
    for (const Color viewer : {sample_->mover(), opponent(sample_->mover())}) {
        for (const PerColor<int>& line : columns)
            groups_.linesOfCells.add(line[viewer] == 0 ? -1 : line[viewer]);
        groups_.linesOfCells.close();
    }
}

Tensor FloatNetwork::findHidden(Tensor cells) {
    const Tensor blocks = layers_.scale(layers_.pool(cells, groups_.cellsOfBlocks), kPoolScale);
    const Tensor regions = layers_.clip(
        layers_.pool(layers_.dense(part(Part::Region), blocks), groups_.blocksOfRegions),
        kFloatThreshold, kFloatLayerCeiling);
    const Tensor facts = layers_.constant(kLanes, 1);
    std::ranges::transform(factsOf(sample_->tempo, sample_->tablesScore), facts.values,
                           [](int fact) { return float(fact) / kOne; });
    const Tensor inputs = layers_.stack(
        {layers_.scale(layers_.sumOfColumns(blocks), kPoolScale),
         layers_.scale(layers_.sumOfColumns(regions), 1.0F / float(1 << shape_.regionSide)),
         facts});
    return layers_.clip(layers_.dense(part(Part::Hidden), inputs), 0, kFloatLayerCeiling);
}

void FloatNetwork::findPolicy(Tensor cells, Tensor hidden) {
    groups_.cellsOfMoves.clear();
    for (const NetworkSample::Move move : sample_->moves) {
        groups_.cellsOfMoves.add(cellOf_[move.square.index()]);
        groups_.cellsOfMoves.close();
    }
    const Tensor own = layers_.pool(cells, groups_.cellsOfMoves);
    Tensor policy = part(Part::Policy);
    if (shape_.reach > 0)
        policy = layers_.add(policy, layers_.scale(layers_.dense(part(Part::Focus), hidden),
                                                   1.0F / (1 << kFocusShift)));
    unjudged_ = layers_.dense(policy.withRows(1), own);
    for (std::size_t i = 0; i < sample_->moves.size(); ++i)
        appeals_.push_back(unjudged_.values[i] +=
                           float(sample_->moves[i].appeal) / kAppealPerLogit);
    if (shape_.reach == 0)
        return;
    verdicts_ = judge(cells, own, hidden);
    for (int i = 0; i < verdicts_.columns; ++i)
        appeals_[groups_.judgedMoves[i].front()] += verdicts_.values[i];
}

Tensor FloatNetwork::judge(Tensor cells, Tensor own, Tensor hidden) {
    auto& [linesOfCells, cellsOfBlocks, blocksOfRegions, cellsOfMoves, judged, lines, along,
           gates] = groups_;
    for (Groups* groups : {&judged, &lines, &along, &gates})
        groups->clear();
    const float least = std::ranges::max(appeals_) - float(kLargestLagToJudge) / kAppealPerLogit;
    const ShapeTable::View shapeTable = ShapeTable::of(sample_->rule).view();
    for (int i = 0; i < std::ssize(appeals_); ++i) {
        if (appeals_[i] <= least)
            continue;
        const Square move = sample_->moves[i].square;
        for (const Direction line : kDirections) {
            for (int offset = -shape_.reach; offset <= shape_.reach; ++offset)
                along.add(offset == 0 ? -1 : cellOf_[move.step(line, offset).index()]);
            lines.add(along.close());
            const ShapePair shapes = shapeTable.shapes(lines_.window(move, line));
            gates.add(gateOf(shapes[sample_->mover()], shapes[opponent(sample_->mover())]));
            gates.close();
        }
        lines.close();
        judged.add(i);
        judged.close();
    }
    const Tensor gated =
        layers_.multiply(layers_.pool(cells, along), layers_.pool(part(Part::Gates), gates));
    const Tensor inputs = layers_.stack(
        {layers_.pool(own, judged), layers_.scale(layers_.pool(gated, lines), kPoolScale)});
    const Tensor sums = layers_.add(layers_.dense(part(Part::Judge), inputs),
                                    layers_.dense(part(Part::Context), hidden));
    return layers_.dense(part(Part::Verdict), layers_.clip(sums, 0, kFloatLayerCeiling));
}

void FloatNetwork::addLoss(LossSum& loss, float policyWeight) {
    if (sample_->winChance)
        *value_.slopes = loss.addValue(value(), *sample_->winChance);
    if (appeals_.empty())
        return;
    unjudged_.slope() = unjudged_.value();
    LossSum().addPolicy({unjudged_.slopes, appeals_.size()}, sample_->shares);
    std::vector<float> slopes = appeals_;
    loss.addPolicy(slopes, sample_->shares);
    for (std::size_t i = 0; i < slopes.size(); ++i)
        unjudged_.slopes[i] =
            policyWeight * (kUnjudgedShare * unjudged_.slopes[i] + kPolicyShare * slopes[i]);
    for (int i = 0; i < verdicts_.columns; ++i)
        verdicts_.slopes[i] = policyWeight * kPolicyShare * slopes[groups_.judgedMoves[i].front()];
}

}  // namespace pentad::train
