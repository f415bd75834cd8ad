#pragma once

#include <string>
#include <vector>

#include "protocol/records/game_record.h"

namespace pentad::records {

// A game with its variations and comments.
struct GameTree {
    struct Node {
        int parent;  // An earlier node. Its first child goes on with the main line.
        Cell move{};
        std::string comment{};
    };

    GameRecord game;                // Its moves are the main line.
    std::vector<Node> nodes{{-1}};  // The first is the empty board, and has no move.

    static GameTree of(GameRecord game);

    std::vector<Cell> lineTo(int node) const;
    std::vector<Cell> mainLine() const;

    // Throws InputError unless this is a tree in which no line leaves the board or repeats a cell.
    void check() const;
};

}  // namespace pentad::records
