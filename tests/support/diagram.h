#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "brain/gomoku/board/board.h"

namespace pentad {

void PrintTo(Cell cell, std::ostream* stream);

}  // namespace pentad

namespace pentad::test {

// A position as a picture: X is Black, O is White, # is a dead stone, and * marks the answer.
struct Diagram {
    gomoku::Position position;
    std::vector<Cell> marked;
};

// The picture in all eight orientations. Its edges are the board's; one with fewer than five rows
// gets empty ones below.
std::vector<Diagram> diagrams(gomoku::Rule rule, gomoku::Color toMove, std::string_view picture);

std::vector<Cell> cellsOf(const gomoku::SquareSet& squares);

// For failure messages.
std::string pictureOf(const gomoku::Position& position);

}  // namespace pentad::test
