#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "brain/core/zobrist.h"
#include "tools/referee/puzzle/tiles.h"

namespace pentad::puzzle {

constexpr int kMostCells = kLargestSide * kLargestSide;
constexpr std::string_view kMoveLetters = "UDLR";

// Sixteen numbers below sixteen.
struct Nibbles {
    std::uint64_t bits = 0;

    int operator[](int index) const { return int(bits >> 4 * index & 15); }
    void flip(int index, int value) { bits ^= std::uint64_t(value) << 4 * index; }
    bool operator==(const Nibbles&) const = default;
};

// The solvers' own view of a board. They name each tile by the cell in which it belongs, so that
// every goal looks the same but for the place of the blank.
class Grid {
public:
    static constexpr int kMoveCount = 4;

    struct State {
        Nibbles tiles;   // By cell.
        Nibbles places;  // By tile.
    };

    explicit Grid(const Instance& instance);

    int width() const { return width_; }
    int cells() const { return cells_; }
    int blank() const { return blank_; }
    const State& start() const { return start_; }

    // -1 off the board.
    int neighbour(int cell, int move) const { return neighbours_[cell][move]; }

    bool isGoal(const State& state) const { return state.tiles == goal_; }
    bool allows(const State& state, int move) const {
        return neighbour(state.places[blank_], move) >= 0;
    }
    State after(State state, int move) const {
        const int from = state.places[blank_];
        const int to = neighbour(from, move);
        const int tile = state.tiles[to];
        for (const int cell : {from, to})
            state.tiles.flip(cell, tile ^ blank_);
        for (const int moved : {tile, blank_})
            state.places.flip(moved, from ^ to);
        return state;
    }
    static Key key(const State& state) { return Key(state.tiles.bits); }

    bool canReachGoal() const;

    // Three estimates of the moves still needed, each better than the last and none too high.
    int misplaced(const State& state) const;
    int manhattan(const State& state) const;
    int withConflicts(const State& state) const;

private:
    int width_;
    int cells_;
    int blank_ = 0;
    Nibbles goal_;
    State start_;
    std::array<std::array<std::int8_t, kMoveCount>, kMostCells> neighbours_{};
    std::array<std::int8_t, kMostCells> rowOf_{};
    std::array<std::int8_t, kMostCells> columnOf_{};
};

}  // namespace pentad::puzzle
