#pragma once

#include <vector>

#include "brain/core/random.h"
#include "brain/gomoku/board/rule.h"

namespace pentad::train {

// Random openings like those of tournaments. Most are lopsided, so a game may draw several; they
// are all of one kind, which keeps the kinds in proportion.
class OpeningDraw {
public:
    OpeningDraw(gomoku::Rule rule, BoardSize size, Random& random);

    std::vector<Cell> next(Random& random) const;

private:
    gomoku::Rule rule_;
    BoardSize size_;
    bool isCentral_;
};

}  // namespace pentad::train
