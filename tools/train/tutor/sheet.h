#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "brain/gomoku/eval/network.h"
#include "brain/gomoku/eval/tables.h"

namespace pentad::tutor {

// Positions of one square board, a row for each, in arrays that Python owns (sheet.py). All is as
// the side to move sees it; scores and appeals are in logits.
struct Sheet {
    enum class Mark : std::uint8_t { Empty, Ours, Theirs, Move };

    // Each byte holds two numbers below 16.
    struct Look {
        std::array<std::uint8_t, 4> shapes;  // Ours and theirs, in each direction.
        std::uint8_t threats;                // Ours and theirs.
        std::uint8_t markAndSide;
    };

    struct Facts {
        std::array<float, gomoku::net::kLanes> forHidden;
        float tablesScore;
        float side;
    };

    int width;
    int rows;
    int rowsClaimed;

    // For each cell of each row.
    Look* looks;
    std::array<std::int16_t, 4>* lines;  // Columns of the network's lines; 0 for a silent one.
    float* appeals;                      // By the tables.
    float* policy;                       // Shares of the moves; all zero if unknown.

    // For each row.
    Facts* facts;
    float* winChances;  // Not a number if unknown.

    // For any number of threads. Nothing, once the sheet is full.
    std::optional<int> claimRow();

    // Leaves the policy and the chance unknown.
    void write(int row, const gomoku::Board& board, gomoku::TableEvaluator& tables,
               std::span<const gomoku::Square> moves) const;

    float& shareOf(int row, gomoku::Square move) const { return policy[placeOf(row, move)]; }

private:
    int placeOf(int row, gomoku::Square square) const {
        return (row * width + square.cell().y) * width + square.cell().x;
    }
    void writeCell(int row, const gomoku::Board& board, gomoku::Square square, int side) const;
};

}  // namespace pentad::tutor
