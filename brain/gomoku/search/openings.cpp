#include "brain/gomoku/search/openings.h"

#include <algorithm>
#include <cstdlib>

namespace pentad::gomoku {
namespace {

constexpr int kNearestToEdge = 2;
constexpr int kSmallestSpread = 2;
constexpr int kLargestSpread = 4;

}  // namespace

std::vector<Cell> randomOpening(Rule rule, BoardSize size, int stones, Random& random) {
    const Cell spot{random.between(kNearestToEdge, size.width - 1 - kNearestToEdge),
                    random.between(kNearestToEdge, size.height - 1 - kNearestToEdge)};
    const int spread = random.between(kSmallestSpread, kLargestSpread);
    Board board(Position{rule, size});
    std::vector<Cell> moves;
    while (int(moves.size()) < stones) {
        std::vector<Cell> choices;
        for (const Square square : board.emptyCells()) {
            const Cell cell = square.cell();
            if (std::max(std::abs(cell.x - spot.x), std::abs(cell.y - spot.y)) <= spread &&
                board.threat(square, board.sideToMove()) < Threat::Three)
                choices.push_back(cell);
        }
        if (choices.empty())
            break;
        moves.push_back(choices[random.below(int(choices.size()))]);
        board.play(Square(moves.back()));
    }
    return moves;
}

ScoredLine moveNearest(Score target, Engine& engine, const Position& position, Limits limits,
                       int candidates) {
    const SearchResult result =
        engine.search(position, std::move(limits), {.lines = candidates, .stopsWhenForced = false});
    return std::ranges::min(result.lines, {}, [target](const ScoredLine& line) {
        return std::abs(int(line.score - target));
    });
}

}  // namespace pentad::gomoku
