#include "brain/gomoku/search/root_search.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "brain/core/threads.h"
#include "brain/gomoku/search/tuning.h"

namespace pentad::gomoku {
namespace {

bool isKnownToLose(const RootMove& move) {
    return move.proof && isLoss(*move.proof);
}

// Pruning can hide even a short win from the search, so no move is chosen without this check.
void checkAgainstFours(RootMove& move, NodeSearch& searcher) {
    if (std::exchange(move.isChecked, true))
        return;
    if (const auto loss = searcher.refuteByFours(move.move)) {
        move.proof = move.score = heldTo(move.proof, *loss);
        move.variation = searcher.variation();
    }
}

// Takes in what the searcher has just found out about a move. Outside the bounds a score is only a
// bound itself, and proves a result from one side alone.
void noteScore(RootMove& move, Score score, Bounds bounds, NodeSearch& searcher) {
    move.score = heldTo(move.proof, score);
    if (move.score == score && (score > bounds.alpha || move.variation.moves().empty()))
        move.variation = searcher.variation();
    if ((isWin(move.score) && move.score > bounds.alpha) ||
        (isLoss(move.score) && move.score < bounds.beta))
        move.proof = move.score;
    if (move.score > bounds.alpha)
        checkAgainstFours(move, searcher);
}

}  // namespace

RootSearch::RootSearch(std::vector<NodeSearch*> team, Budget& budget, const SquareSet& allowed,
                       int lines)
    : team_(std::move(team)),
      budget_(budget),
      symmetries_(team_.front()->board()),
      allowed_(allowed),
      notListed_(allowed),
      lines_(lines) {
    const Board& board = team_.front()->board();
    notListed_ &= board.emptyCells();
    moves_.reserve(board.emptyCount());

    if (board.emptyCount() == board.size().area() && lines == 1) {
        SquareSet centre;
        centre.insert(Square(board.size().centre()));
        addMoves(centre);
    } else {
        addMoves(board.cellsWithAtLeast(Threat::Five, board.sideToMove()));
    }
    // Each step widens the choice only if the one before left too little.
    if (moves_.size() < lines_)
        addMoves(findReplies(board).moves);
    if (moves_.size() < lines_)
        addMoves(board.cellsNearStones());
    if (moves_.size() < lines_)
        addMoves(board.emptyCells());
    if (moves_.empty())  // Only fouls are left, and the protocol has no pass.
        moves_.push_back({*notListed_.begin(), lossIn(1)});
}

void RootSearch::addMoves(const SquareSet& cells) {
    for (const auto [move, lag] : team_.front()->inOrder(cells)) {
        if (!notListed_.contains(move))
            continue;
        moves_.push_back({.move = move, .lag = lag});
        notListed_.erase(move);
        for (const Square image : imagesOf(move))
            notListed_.erase(image);
    }
}

SquareSet RootSearch::imagesOf(Square move) const {
    return symmetries_.imagesOf(move) &= allowed_;
}

std::span<const RootMove> RootSearch::bestLines() const {
    return std::span(moves_).first(std::min(lines_, moves_.size()));
}

int RootSearch::deepestPly() const {
    return std::ranges::max(team_, {}, &NodeSearch::deepestPly)->deepestPly();
}

bool RootSearch::hasOnlyOneMove() const {
    return moves_.size() == 1 ||
           (!isKnownToLose(best()) && std::all_of(moves_.begin() + 1, moves_.end(), isKnownToLose));
}

bool RootSearch::deepen(int depth) {
    if (!team_.front()->board().isLegal(best().move))
        return false;
    for (std::size_t line = 0; line < bestLines().size() && !budget_.isSpent(); ++line)
        searchLine(line, depth);

    // A counter-four can lose even sooner than the moves that were left out for losing.
    const Board& board = team_.front()->board();
    if (!budget_.isSpent() && best().score < lossIn(pliesToLose(Danger::FourThree)) &&
        findReplies(board).danger == Danger::FourThree) {
        addMoves(board.cellsNearStones());
        searchLine(0, depth);
    }
    if (budget_.isSpent()) {
        bringForwardSoundMove();
        return false;
    }
    finishedDepth_ = depth;
    return true;
}

// Aspiration: a narrow window round the last score is cheap, and widens when the score falls out.
void RootSearch::searchLine(std::size_t line, int depth) {
    const Score expected = moves_[line].score;
    Score width = tuning::stretched(tuning::kAspirationWidth, expected);
    Bounds bounds;
    if (depth >= tuning::kAspirationFromDepth && !isDecisive(expected))
        bounds = {expected - width, expected + width};
    while (true) {
        const Score score = searchFrom(line, bounds, depth);
        if (budget_.isSpent())
            return;
        width = isDecisive(score) ? 2 * Score::Infinite : 2 * width;
        if (score <= bounds.alpha)
            bounds.alpha = std::max(score - width, -Score::Infinite);
        else if (score >= bounds.beta)
            bounds.beta = std::min(score + width, Score::Infinite);
        else
            break;
    }
    for (; line > 0 && moves_[line].score > moves_[line - 1].score; --line)
        std::swap(moves_[line], moves_[line - 1]);
}

Score RootSearch::searchFrom(std::size_t first, Bounds bounds, int depth) {
    const std::span moves = std::span(moves_).subspan(first);
    std::mutex mutex;
    std::atomic<Score> alpha = bounds.alpha;
    Score bestScore = -Score::Infinite;
    int bestIndex = 0;

    const auto searchOne = [&](NodeSearch& searcher, int index) {
        RootMove& move = moves[index];
        const Bounds current{alpha, bounds.beta};
        if (current.alpha >= current.beta || budget_.isSpent())
            return;
        if (index > 0 && isKnownToLose(move) && !isLoss(current.alpha))
            return;
        std::unique_lock lock(mutex);
        if (!isLoss(bestScore) && isTooUnlikely(move, index, depth))
            return;
        announce(RootEvent::Begins, move.move);
        lock.unlock();
        const Score score = searcher.searchRootMove({move.move, move.lag}, current, depth, index);
        if (budget_.isSpent())
            return;
        lock.lock();
        const bool lostBefore = isKnownToLose(move);
        noteScore(move, score, current, searcher);
        announce(isKnownToLose(move) && !lostBefore ? RootEvent::Loses : RootEvent::Ends,
                 move.move);
        bestScore = std::max(bestScore, move.score);
        if (move.score > alpha) {
            alpha = move.score;
            bestIndex = index;
            move.lag = 0;
            if (first == 0)
                announce(RootEvent::Best, move.move);
        }
    };
    searchOne(*team_.front(), 0);
#pragma omp parallel for schedule(dynamic) num_threads(team_.size()) if (team_.size() > 1)
    for (int index = 1; index < int(moves.size()); ++index)
        searchOne(*team_[threadNumber()], index);

    std::rotate(moves.begin(), moves.begin() + bestIndex, moves.begin() + bestIndex + 1);
    return bestScore;
}

// A short search would spend much of its time on a hundred hopeless moves. Their turn comes later.
bool RootSearch::isTooUnlikely(const RootMove& move, int index, int depth) const {
    return index >= int(lines_) + tuning::kRootMovesNeverSkipped &&
           move.lag > tuning::kLargestRootLagBase + tuning::kLargestRootLagPerPly * depth;
}

void RootSearch::announce(RootEvent event, Square move) const {
    if (watcher_)
        watcher_(event, move.cell());
}

// Time may run out just after the favourite was refuted, or before any move was searched. Any move
// that is not refuted is better then, and if all are, the one that holds out longest.
void RootSearch::bringForwardSoundMove() {
    auto chosen = std::ranges::find_if(moves_, [&](RootMove& move) {
        checkAgainstFours(move, *team_.front());
        return !isKnownToLose(move);
    });
    if (chosen == moves_.end())
        chosen = std::ranges::max_element(moves_, {}, &RootMove::score);
    // A move that has never been the favourite may have been dismissed without a reply.
    if (chosen->variation.moves().size() == 1 && !isWin(chosen->score))
        chosen->variation = team_.front()->likeliestVariation(chosen->move);
    std::rotate(moves_.begin(), chosen, chosen + 1);
}

}  // namespace pentad::gomoku
