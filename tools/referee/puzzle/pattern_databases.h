#pragma once

#include <memory>
#include <vector>

#include "brain/core/budget.h"
#include "tools/referee/puzzle/grid.h"

namespace pentad::puzzle {

// The tiles in three groups, with a table for each: the fewest moves of its own tiles that take it
// home from any placement. No move counts twice, so the three may be added.
class PatternDatabases {
public:
    explicit PatternDatabases(const Grid& grid);
    ~PatternDatabases();

    // Goes on making the tables, which takes seconds on 4x4. False if the budget ends first.
    bool build(Budget& budget);

    bool suits(const Grid& grid) const {
        return grid.width() == grid_.width() && grid.cells() == grid_.cells() &&
               grid.blank() == grid_.blank();
    }
    std::int64_t bytes() const;

    // A board, and its mirror image in a diagonal through the blank's goal if there is one. The two
    // need the same moves, but often have different estimates.
    struct State {
        Grid::State board;
        std::array<Nibbles, 2> placesBySlot;
    };

    State stateOf(const Grid::State& board) const;

    // The path problem.
    static constexpr int kMoveCount = Grid::kMoveCount;
    bool isGoal(const State& state) const { return grid_.isGoal(state.board); }
    bool allows(const State& state, int move) const { return grid_.allows(state.board, move); }
    static Key key(const State& state) { return Grid::key(state.board); }

    State after(State state, int move) const {
        const int from = state.board.places[grid_.blank()];
        const int to = grid_.neighbour(from, move);
        const int tile = state.board.tiles[to];
        state.placesBySlot[0].flip(slotOf_[tile], from ^ to);
        state.placesBySlot[1].flip(slotOf_[mirror_[tile]], mirror_[from] ^ mirror_[to]);
        state.board = grid_.after(state.board, move);
        return state;
    }

    int estimate(const State& state) const {
        std::array<int, 2> sums{};
        for (const Group& group : groups_)
            for (const int image : {0, 1})
                sums[image] +=
                    group.moves[state.placesBySlot[image].bits >> group.shift & group.mask];
        return std::max(sums[0], sums[1]);
    }

private:
    class TableMaker;

    struct Group {
        int shift;
        std::uint64_t mask;
        std::vector<int> tiles;
        std::vector<std::uint8_t> moves;  // By the cells of its tiles, four bits each.
    };

    Grid grid_;
    std::array<int, kMostCells> slotOf_{};  // The tiles of a group have neighbouring slots.
    std::array<int, kMostCells> mirror_{};
    std::array<Group, 3> groups_;
    std::unique_ptr<TableMaker> maker_;  // Of the first group that has no table.
};

}  // namespace pentad::puzzle
