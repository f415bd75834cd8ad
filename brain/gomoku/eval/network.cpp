#include "brain/gomoku/eval/network.h"

#include <cassert>

namespace pentad::gomoku::net {
namespace {

constexpr int kMostChangesPerMove = 1 + 4 * 2 * Arm::kLength;
constexpr std::size_t kMemos = 1 << 14;

int regionsAlong(int side) {
    return (side + kRegionSide - 1) / kRegionSide;
}

bool isZero(const Features& features) {
    using Words [[gnu::vector_size(sizeof(Vector))]] = std::uint64_t;
    const auto words = Words(features[Color::Black].lanes | features[Color::White].lanes);
    return (words[0] | words[1] | words[2] | words[3]) == 0;
}

void copy(const Features& from, Features& to) {
    for (const Color color : kColors)
        to[color].set(from[color]);
}

}  // namespace

void writeFacts(int tempo, Score tablesScore, Vector& facts) {
    constexpr Vector::Lanes kBits{1, 2, 4, 8, 16, 32, 64, 128, 256, 1 << kBiasFact};
    const int score = std::clamp(int(tablesScore), -kLargestTablesScore, kLargestTablesScore);
    facts.lanes = ((kBits & std::int16_t(tempo | 1 << kBiasFact)) != 0) & kOne;
    facts.lanes[kTablesFact] = std::int16_t(score * 2 * kOne / kLargestTablesScore);
}

Network::Network(const Board& board, const Weights& weights)
    : board_(board),
      lineFeatures_(weights.lines()),
      heads_{weights.headFor(board.rule(), Color::Black),
             weights.headFor(board.rule(), Color::White)},
      regionCount_(regionsAlong(board.size().width) * regionsAlong(board.size().height)),
      lines_(board.size()),
      frames_(board.emptyCount() + 1),
      memos_(kMemos),
      sums_(new Features[Square::kCount]),
      pools_(new Features[frames_.size() * regionCount_]),
      oldSums_(new Features[frames_.size() * kMostChangesPerMove]),
      changedSquares_(new std::uint16_t[frames_.size() * kMostChangesPerMove]) {
    assert(board.ply() == 0);
    const auto [width, height] = board.size();
    std::vector<Square> taken;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Square square(Cell{x, y});
            regionOf_[square.index()] =
                std::uint8_t(y / kRegionSide * regionsAlong(width) + x / kRegionSide);
            sums_[square.index()].values.fill(Vector::filledWith(-kThreshold));
            if (!board.isEmpty(square))
                taken.push_back(square);
        }
    }
    std::fill_n(pools(), regionCount_, Features{});
    for (const Square square : taken) {
        place(square, board.at(square));
        frames_[0].changesEnd = 0;
    }
    frames_[0].key = board.key();
}

// Changes one line of each empty cell in reach, and logs the old sums in the current frame.
void Network::place(Square square, Content content) {
    Features* const pools = this->pools();
    Features* const sums = sums_.get();
    Features* const oldSums = oldSums_.get();
    std::uint16_t* const changedSquares = changedSquares_.get();
    const Features* const lineFeatures = lineFeatures_;
    int changes = frames_[ply_].changesEnd;

    const auto update = [&](Square cell, auto newSum) {
        Features& sum = sums[cell.index()];
        Features& pool = pools[regionOf_[cell.index()]];
        for (const Color color : kColors) {
            const Vector before{sum[color].lanes};
            const Vector after = newSum(before, color);
            pool[color].set(pool[color] + after.clippedTo(kCellCeiling) -
                            before.clippedTo(kCellCeiling));
            sum[color].set(after);
            oldSums[changes][color].set(before);
        }
        changedSquares[changes++] = std::uint16_t(cell.index());
    };
    const auto updateLine = [&](Direction direction) {
        for (const int offset : lines_.window(square, direction).empties(Arm::kLength)) {
            const Window window = lines_.window(square, direction, offset);
            const Features& lost = lineFeatures[LineCode::of(window).number()];
            const Features& gained =
                lineFeatures[LineCode::of(window.with(-offset, content)).number()];
            update(square.step(direction, offset), [&](const Vector& sum, Color color) {
                return sum - lost[color] + gained[color];
            });
        }
    };
    update(square,
           [](const Vector& /*sum*/, Color /*color*/) { return Vector::filledWith(-kThreshold); });
    updateLine(Direction::Row);
    updateLine(Direction::Column);
    updateLine(Direction::Diagonal);
    updateLine(Direction::Antidiagonal);
    lines_.toggle(square, content);
    frames_[ply_].changesEnd = changes;
}

void Network::advance() {
    const Features* const before = pools();
    const Square move = board_.moveLeadingTo(++ply_);
    frames_[ply_] = {board_.keyAt(ply_), move, board_.at(move), frames_[ply_ - 1].changesEnd};
    for (Features* pool = pools(); const Features& old : std::span(before, regionCount_))
        copy(old, *pool++);
    place(move, frames_[ply_].stone);
}

void Network::retreat() {
    const Frame frame = frames_[ply_--];
    lines_.toggle(frame.move, frame.stone);
    for (int change = frames_[ply_].changesEnd; change < frame.changesEnd; ++change)
        copy(oldSums_[change], sums_[changedSquares_[change]]);
}

// All sums depend on nothing but the position, so a key tells whether they still hold.
void Network::catchUp() {
    while (ply_ > board_.ply() || frames_[ply_].key != board_.keyAt(ply_))
        retreat();
    while (ply_ < board_.ply())
        advance();
}

template <typename Kernels>
Score Network::correctionWith(const Vector& facts) {
    catchUp();
    const Head& head = heads_[board_.sideToMove()];
    PerColor<Vector> cells{};
    Vector regions{};
    for (const Features& pool : std::span(pools(), regionCount_)) {
        if (isZero(pool))
            continue;
        typename Kernels::template Sums<kChannels> sums;
        for (const Color color : kColors) {
            sums.add(head.region[color], pool[color]);
            cells[color].set(cells[color] + (pool[color] >> kPoolShift));
        }
        Vector region;
        sums.take(0, kWeightShift + kPoolShift, region);
        regions.set(regions + (region - Vector::filledWith(kThreshold)).clippedTo(kLayerCeiling));
    }

    typename Kernels::template Sums<kHiddenWidth> sums;
    sums.add(head.hidden[0], cells[Color::Black] >> kPoolShift);
    sums.add(head.hidden[1], cells[Color::White] >> kPoolShift);
    sums.add(head.hidden[2], regions >> kRegionsShift);
    sums.add(head.hidden[3], facts);
    std::array<Vector, kValueVectors> hidden;
    sums.take(0, kWeightShift, hidden[0]);
    sums.take(1, kWeightShift, hidden[1]);
    const std::int64_t total = Kernels::dot(hidden[0].clippedTo(kLayerCeiling), head.value[0],
                                            hidden[1].clippedTo(kLayerCeiling), head.value[1]);
    return Score(total * kPointsPerLogit / (kOne << kWeightShift));
}

template <typename Kernels>
void Network::correctAppealsWith(std::span<const Square> moves, std::span<int> appeals) {
    constexpr int kShift = std::bit_width(unsigned{(kOne << kWeightShift) / kAppealPerLogit}) - 1;
    catchUp();
    const PerColor<Vector>& policy = heads_[board_.sideToMove()].policy;
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Features& sum = sums_[moves[i].index()];
        appeals[i] +=
            Kernels::dot(sum[Color::Black].clippedTo(kCellCeiling), policy[Color::Black],
                         sum[Color::White].clippedTo(kCellCeiling), policy[Color::White]) >>
            kShift;
    }
}

// Everything is inlined into these two, and so compiled anew for their instructions.
PENTAD_AVX2 Score Network::correctionWithAvx2(const Vector& facts) {
    return correctionWith<Avx2Kernels>(facts);
}

PENTAD_AVX2 void Network::correctAppealsWithAvx2(std::span<const Square> moves,
                                                 std::span<int> appeals) {
    correctAppealsWith<Avx2Kernels>(moves, appeals);
}

Score Network::correction(Score tablesScore) {
    const auto question = std::uint64_t(board_.key()) + std::uint64_t(tablesScore);
    const auto check = std::uint32_t(question >> 32) | 1;
    Memo& memo = memos_[question % kMemos];
    if (memo.check != check) {
        Vector facts;
        writeFacts(tempoOf(board_), tablesScore, facts);
        memo = {check, board_.cpuPath() == CpuPath::Avx2 ? correctionWithAvx2(facts)
                                                         : correctionWith<PortableKernels>(facts)};
    }
    return memo.correction;
}

void Network::correctAppeals(std::span<const Square> moves, std::span<int> appeals) {
    if (board_.cpuPath() == CpuPath::Avx2)
        correctAppealsWithAvx2(moves, appeals);
    else
        correctAppealsWith<PortableKernels>(moves, appeals);
}

}  // namespace pentad::gomoku::net
