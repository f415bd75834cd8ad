#pragma once

#include <vector>

#include "tools/common/review.h"

namespace pentad::analysis {

// A remark on a move, and Black's chances once it is made.
struct Verdict : Remark {
    double blacksChanceAfter;
};

// Adds comments, marks and better lines to a record, and takes nothing from it. `game` is the end
// of its main line.
void annotate(records::GameRecord& record, const Situation& game,
              const std::vector<Verdict>& verdicts);

}  // namespace pentad::analysis
