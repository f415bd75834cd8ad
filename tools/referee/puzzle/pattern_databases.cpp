#include "tools/referee/puzzle/pattern_databases.h"

#include <algorithm>
#include <bit>

#include "brain/core/cpu.h"
#include "brain/core/statistics.h"

namespace pentad::puzzle {

// Breadth-first from the goal. The other tiles move for free, so the blank is not in one cell but
// anywhere in a region between the group's tiles.
class PatternDatabases::TableMaker {
public:
    TableMaker(const Grid& grid, std::span<const int> tiles)
        : count_(int(tiles.size())),
          moves_(std::size_t{1} << 4 * count_),
          reached_(moves_.size()),
          around_(std::size_t{1} << grid.cells()) {
        for (unsigned cells = 1; cells < around_.size(); ++cells) {
            around_[cells] = around_[cells & (cells - 1)];
            for (int move = 0; move < Grid::kMoveCount; ++move)
                if (const int next = grid.neighbour(std::countr_zero(cells), move); next >= 0)
                    around_[cells] |= 1 << next;
        }
        for (int slot = 0; slot < count_; ++slot)
            goal_.flip(slot, tiles[slot]);
        layer_.push_back({std::uint32_t(goal_.bits), std::uint16_t(1 << grid.blank())});
    }

    // Empty if the budget ends first; the next call then goes on from there.
    std::vector<std::uint8_t> make(Budget& budget) {
        constexpr std::size_t kVisitsBetweenChecks = 1 << 14;
        for (; !layer_.empty(); ++depth_, visited_ = 0) {
            while (visited_ < layer_.size()) {
                prefetch(&reached_[layer_[std::min(visited_ + 16, layer_.size() - 1)].placement]);
                visit(layer_[visited_++], depth_);
                if (visited_ % kVisitsBetweenChecks != 0)
                    continue;
                budget.spend(0);
                if (budget.isSpent())
                    return {};
            }
            std::swap(layer_, next_);
            next_.clear();
        }
        return std::move(moves_);
    }

private:
    struct Entry {
        std::uint32_t placement;
        std::uint16_t blank;  // One bit.
    };

    void visit(Entry entry, int depth) {
        std::uint16_t& reached = reached_[entry.placement];
        if ((reached & entry.blank) != 0)
            return;
        const Nibbles places{entry.placement};
        unsigned free = UINT16_MAX;
        for (int slot = 0; slot < count_; ++slot)
            free &= ~(1U << places[slot]);
        unsigned region = entry.blank;
        while ((around_[region] & free & ~region) != 0)
            region |= around_[region] & free;
        if (reached == 0)
            moves_[entry.placement] = std::uint8_t(depth);
        reached |= region;

        for (int slot = 0; slot < count_; ++slot) {
            const int from = places[slot];
            for (unsigned targets = around_[1U << from] & region; targets != 0;
                 targets &= targets - 1)
                next_.push_back(
                    {entry.placement ^ std::uint32_t(from ^ std::countr_zero(targets)) << 4 * slot,
                     std::uint16_t(1 << from)});
        }
    }

    int count_;
    Nibbles goal_;
    std::vector<std::uint8_t> moves_;
    std::vector<std::uint16_t> reached_;  // For each placement: where the blank has been.
    std::vector<std::uint16_t> around_;   // For each set of cells: their neighbours.
    std::vector<Entry> layer_;
    std::vector<Entry> next_;
    int depth_ = 0;
    std::size_t visited_ = 0;  // Of the layer.
};

namespace {

int mirrored(int cell, const Grid& grid) {
    const int width = grid.width();
    const int row = grid.blank() / width;
    const int column = grid.blank() % width;
    if (width * width != grid.cells() || (row != column && row + column != width - 1))
        return cell;
    const int transposed = cell % width * width + cell / width;
    return row == column ? transposed : grid.cells() - 1 - transposed;
}

}  // namespace

// The blank's row, and the left and right halves of the rest: 3, 6 and 6 tiles on a 4x4 board.
PatternDatabases::PatternDatabases(const Grid& grid) : grid_(grid) {
    const int width = grid.width();
    std::vector<int> tiles;
    for (int tile = 0; tile < grid.cells(); ++tile) {
        mirror_[tile] = mirrored(tile, grid);
        if (tile != grid.blank())
            tiles.push_back(tile);
    }
    std::ranges::stable_sort(tiles, {}, [&](int tile) {
        return tile / width == grid.blank() / width ? -1 : tile % width;
    });
    for (std::size_t slot = 0; slot < tiles.size(); ++slot)
        slotOf_[tiles[slot]] = int(slot);

    const int count = int(tiles.size());
    const std::array<int, 4> borders{0, width - 1, (width - 1 + count) / 2, count};
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const int size = borders[group + 1] - borders[group];
        groups_[group] = {4 * borders[group],
                          (std::uint64_t{1} << 4 * size) - 1,
                          {tiles.begin() + borders[group], tiles.begin() + borders[group + 1]},
                          {}};
    }
}

PatternDatabases::~PatternDatabases() = default;

bool PatternDatabases::build(Budget& budget) {
    for (Group& group : groups_) {
        if (!group.moves.empty())
            continue;
        if (!maker_)
            maker_ = std::make_unique<TableMaker>(grid_, group.tiles);
        group.moves = maker_->make(budget);
        if (group.moves.empty())
            return false;
        maker_.reset();
    }
    return true;
}

std::int64_t PatternDatabases::bytes() const {
    return bytesOf(groups_[0].moves, groups_[1].moves, groups_[2].moves);
}

PatternDatabases::State PatternDatabases::stateOf(const Grid::State& board) const {
    State state{board, {}};
    for (int tile = 0; tile < grid_.cells(); ++tile) {
        if (tile != grid_.blank()) {
            state.placesBySlot[0].flip(slotOf_[tile], board.places[tile]);
            state.placesBySlot[1].flip(slotOf_[mirror_[tile]], mirror_[board.places[tile]]);
        }
    }
    return state;
}

}  // namespace pentad::puzzle
