#include "tools/train/opening_draw.h"

#include <algorithm>

#include "brain/gomoku/search/openings.h"

namespace pentad::train {
namespace {

constexpr int kFewestOpeningStones = 3;
constexpr int kMostOpeningStones = 12;
constexpr int kGamesPerCentralOpening = 6;

// As renju begins: each stone within a square round the centre that grows with every move.
std::vector<Cell> centralOpening(BoardSize size, Random& random) {
    std::vector<Cell> moves{size.centre()};
    for (const auto stones = std::size_t(random.between(3, 5)); moves.size() < stones;) {
        const int reach = std::min(int(moves.size()), 3);
        const Cell cell{size.centre().x + random.between(-reach, reach),
                        size.centre().y + random.between(-reach, reach)};
        if (size.contains(cell) && std::ranges::find(moves, cell) == moves.end())
            moves.push_back(cell);
    }
    return moves;
}

}  // namespace

OpeningDraw::OpeningDraw(gomoku::Rule rule, BoardSize size, Random& random)
    : rule_(rule), size_(size), isCentral_(random.below(kGamesPerCentralOpening) == 0) {}

std::vector<Cell> OpeningDraw::next(Random& random) const {
    const int most = random.between(kFewestOpeningStones, kMostOpeningStones);
    return isCentral_ ? centralOpening(size_, random)
                      : gomoku::randomOpening(rule_, size_,
                                              random.between(kFewestOpeningStones, most), random);
}

}  // namespace pentad::train
