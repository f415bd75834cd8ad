#include "brain/gomoku/search/openings.h"

#include <algorithm>
#include <cstdlib>

#include "brain/gomoku/board/board.h"

namespace pentad::gomoku {
namespace {

constexpr int kNearestToEdge = 2;
constexpr int kSmallestSpread = 2;
constexpr int kLargestSpread = 4;

constexpr int kMovesToWeigh = 60;
constexpr int kFirstMovesToTry = 4;
constexpr Score kSlackForReply{100};

void sortByNearness(std::vector<ScoredLine>& lines, Score target) {
    std::ranges::stable_sort(
        lines, {}, [target](const ScoredLine& line) { return std::abs(int(line.score - target)); });
}

std::vector<ScoredLine> linesNearest(Score target, const Deliberation& deliberation,
                                     const Position& position, int parts) {
    auto lines = deliberation.search(position, parts, kMovesToWeigh).lines;
    sortByNearness(lines, target);
    return lines;
}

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

SearchResult Deliberation::search(const Position& position, int parts, int lines) const {
    Limits share = limits;
    share.nodes = *limits.nodes / parts + 1;
    return engine.search(position, share,
                         {.weights = weights, .lines = lines, .stopsWhenForced = false});
}

std::vector<Cell> balancingMoves(const Deliberation& deliberation, const Position& position,
                                 Score target, int moves) {
    if (moves == 1)
        return {linesNearest(target, deliberation, position, 1).front().moves.front()};

    // The reply can always be a weak one, so the first move must leave the score below the target.
    std::vector<ScoredLine> firsts =
        linesNearest(target - kSlackForReply, deliberation, position, kFirstMovesToTry + 1);
    firsts.resize(std::min<std::size_t>(firsts.size(), kFirstMovesToTry));
    std::vector<ScoredLine> pairs;
    for (const ScoredLine& first : firsts) {
        Position next = position;
        next.play(first.moves.front());
        const ScoredLine reply =
            linesNearest(-target, deliberation, next, kFirstMovesToTry + 1).front();
        if (!pairs.empty() &&
            deliberation.limits.isOutOfTime())  // The score may rest on no search at all.
            break;
        pairs.push_back({-reply.score, {first.moves.front(), reply.moves.front()}});
    }
    sortByNearness(pairs, target);
    return pairs.front().moves;
}

}  // namespace pentad::gomoku
