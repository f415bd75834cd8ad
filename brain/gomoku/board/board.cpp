#include "brain/gomoku/board/board.h"

#include <bit>
#include <cassert>
#include <utility>

namespace pentad::gomoku {
namespace {

constexpr int kMostChangesPerMove = 1 + 4 * 2 * Window::kReach;
constexpr Zobrist<Square::kCount, 3> kZobrist;

Key keyOf(Square square, Content content) {
    return kZobrist.piece(square.index(), int(content) - 1);
}

Key keyOf(const Position& position) {
    const auto [width, height] = position.size;
    Key key = decltype(kZobrist)::variant(int(position.rule) << 16 | width << 8 | height);
    for (const Stone& stone : position.stones)
        key ^= keyOf(Square(stone.cell), stone.content);
    return position.sideToMove == Color::White ? key ^ kZobrist.turn() : key;
}

std::uint32_t bitsOf(PerColor<Cross> crosses) {
    return std::bit_cast<std::uint32_t>(crosses);
}

// Cross::with for both colours in one go.
PerColor<Cross> withShapes(PerColor<Cross> crosses, Direction direction, ShapePair shapes) {
    static_assert(std::endian::native == std::endian::little);
    const int shift = 4 * int(direction);
    const std::uint32_t mask = 0x000F'000FU << shift;
    const std::uint32_t spread = shapes.bits * (0x1001U << shift);
    return std::bit_cast<PerColor<Cross>>((bitsOf(crosses) & ~mask) | (spread & mask));
}

}  // namespace

Board::Board(const Position& position, CpuPath path)
    : rule_(position.rule),
      size_(position.size),
      path_(path),
      shapeTable_(ShapeTable::of(rule_).view()),
      patternTables_{&PatternTable::of(rule_, Color::Black),
                     &PatternTable::of(rule_, Color::White)},
      sideToMove_(position.sideToMove),
      emptyAtStart_(size_.area() - int(position.stones.size())),
      lines_(size_),
      frames_(emptyAtStart_ + 1),
      changes_(std::size_t(emptyAtStart_) * kMostChangesPerMove) {
    for (int y = 0; y < size_.height; ++y)
        for (int x = 0; x < size_.width; ++x)
            onBoard_.insert(Square(Cell{x, y}));
    empty_ = onBoard_;
    for (const Stone& stone : position.stones) {
        assert(size_.contains(stone.cell) && isEmpty(Square(stone.cell)));
        lines_.toggle(Square(stone.cell), stone.content);
        empty_.erase(Square(stone.cell));
        lastStones_ = {Square(stone.cell), lastStones_[0]};
    }
    for (const Square square : empty_)
        classifyFromScratch(square);
    frames_[0].key = keyOf(position);
}

void Board::classifyFromScratch(Square square) {
    for (const Color color : kColors) {
        Cross& cross = crosses_[square.index()][color];
        for (const Direction direction : kDirections)
            cross = cross.with(direction, shapeOf(window(square, direction), color));
        patterns_[square.index()][color] = (*patternTables_[color])[cross];
        frames_[0].tallies[color].replace(Threat::None, threat(square, color));
    }
}

// The engine's innermost loop. It logs a cell only if it changed, yet has no branch but its own. It
// works on local copies because the compiler cannot tell that the stores leave the members alone.
template <int kReach>
void Board::updatePatterns(Square move) {
    const ShapeTable::View shapeTable{shapeTable_.entries, kReach};
    const PatternTable& blackPatterns = *patternTables_[Color::Black];
    const PatternTable& whitePatterns = *patternTables_[Color::White];
    PerColor<ThreatTally> tallies = frames_[ply_ - 1].tallies;
    Change* change = &changes_[frames_[ply_ - 1].changesEnd];

    const auto update = [&](Square square, PerColor<Cross> crosses) {
        const int index = square.index();
        const PerColor<Pattern> before = patterns_[index];
        const PerColor<Pattern> after{blackPatterns[crosses[Color::Black]],
                                      whitePatterns[crosses[Color::White]]};
        change->before = before;
        change->after = patterns_[index] = after;
        change->oldCrosses = std::exchange(crosses_[index], crosses);
        change->square = square;
        change += int(bitsOf(change->oldCrosses) != bitsOf(crosses));
        for (const Color color : kColors)
            tallies[color].replace(before[color].threat(), after[color].threat());
    };
    const auto updateLine = [&](Direction direction) {
        for (const int offset : lines_.window(move, direction).empties(kReach)) {
            const Square square = move.step(direction, offset);
            const ShapePair shapes = shapeTable.shapes(lines_.window(move, direction, offset));
            update(square, withShapes(crosses_[square.index()], direction, shapes));
        }
    };
    update(move, {});
    updateLine(Direction::Row);
    updateLine(Direction::Column);
    updateLine(Direction::Diagonal);
    updateLine(Direction::Antidiagonal);

    frames_[ply_].tallies = tallies;
    frames_[ply_].changesEnd = int(change - changes_.data());
}

void Board::updatePatternsPortably(Square move) {
    if (shapeTable_.reach == Window::kReach)
        updatePatterns<Window::kReach>(move);
    else
        updatePatterns<Window::kReach - 1>(move);
}

PENTAD_VECTORISED void Board::updatePatternsVectorised(Square move) {
    updatePatternsPortably(move);  // Inlined, and so compiled anew for these instructions.
}

void Board::play(Square square) {
    assert(isEmpty(square));
    frames_[ply_ + 1].key = keyAfter(square);
    frames_[++ply_].move = square;
    lines_.toggle(square, stoneOf(sideToMove_));
    empty_.erase(square);
    sideToMove_ = opponent(sideToMove_);
    if (path_ == CpuPath::Vectorised)
        updatePatternsVectorised(square);
    else
        updatePatternsPortably(square);
}

void Board::undo() {
    assert(ply_ > 0);
    for (const Change& change : changesLeadingTo(ply_)) {
        crosses_[change.square.index()] = change.oldCrosses;
        patterns_[change.square.index()] = change.before;
    }
    const Square square = frames_[ply_--].move;
    sideToMove_ = opponent(sideToMove_);
    lines_.toggle(square, stoneOf(sideToMove_));
    empty_.insert(square);
}

Key Board::keyAfter(Square square) const {
    return key() ^ keyOf(square, stoneOf(sideToMove_)) ^ kZobrist.turn();
}

Square Board::recentMove(int pliesAgo) const {
    assert(pliesAgo == 1 || pliesAgo == 2);
    return pliesAgo <= ply_ ? frames_[ply_ + 1 - pliesAgo].move : lastStones_[pliesAgo - ply_ - 1];
}

std::span<const Board::Change> Board::changesLeadingTo(int ply) const {
    return {changes_.data() + frames_[ply - 1].changesEnd,
            changes_.data() + frames_[ply].changesEnd};
}

SquareSet Board::cellsWithAtLeast(Threat threat, Color color) const {
    return scanForThreats(patterns_, threat, color, size_, path_);
}

std::vector<Cell> Board::forbiddenCells() const {
    std::vector<Cell> cells;
    for (const Square square : empty_)
        if (foul(square) != Foul::None)
            cells.push_back(square.cell());
    return cells;
}

SquareSet Board::cellsNearStones() const {
    return scanNearStones(onBoard_, empty_, path_);
}

}  // namespace pentad::gomoku
