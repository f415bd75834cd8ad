#pragma once

#include <algorithm>
#include <concepts>
#include <optional>
#include <span>
#include <vector>

#include "brain/core/algorithm.h"
#include "brain/core/budget.h"
#include "brain/core/history.h"
#include "brain/core/transposition_table.h"
#include "protocol/basics/cell.h"

namespace pentad {

// A game of two sides who take turns. A move is a number from 1 to below kMoveLimit.
template <typename Game>
concept SearchableGame = requires(Game game, int move, std::vector<int> moves) {
    { Game::kMoveLimit } -> std::convertible_to<int>;
    { game.key() } -> std::same_as<Key>;
    { game.movesLeft() } -> std::same_as<int>;
    { game.cellOf(move) } -> std::same_as<Cell>;
    game.play(move);
    game.undo();

    // The least and the most that the position can be worth to the side to move, with the plies of
    // a forced end counted from it. The two are equal once the game is over.
    { game.knownBounds() } -> std::same_as<Bounds>;
    { game.evaluate() } -> std::same_as<Score>;

    game.listMoves(moves);  // At least one, row by row.
    { game.centrality(move) } -> std::same_as<int>;
    { game.promise(move) } -> std::same_as<int>;  // Attack plus defence.
};

// One thread's search below the root, from minimax to PVS with a hash table.
// Once the budget is spent, the scores it returns mean nothing.
template <SearchableGame Game>
class TreeSearch {
public:
    TreeSearch(const Game& game, Method method, TranspositionTable& table, Budget& budget)
        : game_(game),
          method_(method),
          table_(table),
          counter_(budget),
          lists_(game.movesLeft() + 1) {}

    // The moves to try, in order.
    const std::vector<int>& orderedMoves(int hashMove = 0) {
        std::vector<int>& moves = lists_[ply_];
        game_.listMoves(moves);
        if (method_.uses(Algorithm::Patterns) || method_.algorithm == Algorithm::Greedy)
            sortBy(moves, [&](int move) { return game_.promise(move); });
        else if (method_.uses(Algorithm::Centre))
            sortBy(moves, [&](int move) { return game_.centrality(move); });
        if (method_.uses(Algorithm::BestN) && method_.width > 0 &&
            std::ssize(moves) > method_.width) {
            moves.resize(method_.width);
            hasCutMoves_ = true;
        }
        // The patterns know the best move better than the history does, but not the next best.
        if (method_.uses(Algorithm::History))
            sortBy(std::span(moves).subspan(1),
                   [&](int move) { return history_.merit(ply_ % 2, move); });
        if (const auto found = std::ranges::find(moves, hashMove); found != moves.end())
            std::rotate(moves.begin(), found, found + 1);
        return moves;
    }

    Score searchMove(int move, Bounds bounds, int depth, bool isFirst) {
        game_.play(move);
        ++ply_;
        counter_.count();
        Score score = Score::Draw;
        const bool scouts = method_.uses(Algorithm::Pvs) && !isFirst && depth > 1;
        if (scouts)
            score = -search(Bounds::above(bounds.alpha).forOpponent(), depth - 1);
        if (!scouts || (score > bounds.alpha && score < bounds.beta))
            score = -search(bounds.forOpponent(), depth - 1);
        --ply_;
        game_.undo();
        return score;
    }

    bool hasCutMoves() const { return hasCutMoves_; }
    void settleAccount() { counter_.settle(); }

private:
    // Highest first; equal moves keep their order.
    void sortBy(std::span<int> moves, auto merit) {
        ranked_.clear();
        for (const int move : moves)
            ranked_.push_back({-merit(move), int(ranked_.size()), move});
        std::ranges::sort(ranked_);
        std::ranges::transform(ranked_, moves.begin(), [](const auto& rank) { return rank[2]; });
    }

    Score search(Bounds bounds, int depth) {
        const Bounds known = game_.knownBounds();
        const Score least = delayed(known.alpha, ply_);
        const Score most = delayed(known.beta, ply_);
        if (least == most || counter_.isSpent())
            return least;
        if (depth == 0)
            return std::clamp(game_.evaluate(), least, most);
        if (least >= bounds.beta || most <= bounds.alpha)
            return least >= bounds.beta ? least : most;
        bounds = {std::max(bounds.alpha, least), std::min(bounds.beta, most)};

        auto entry = method_.uses(Algorithm::Hash) ? table_.probe(game_.key()) : std::nullopt;
        if (entry) {
            entry->score = delayed(entry->score, ply_);
            if (entry->depth >= depth * Depth::Ply && entry->decides(bounds))
                return std::clamp(entry->score, least, most);
        }
        return std::clamp(searchMoves(bounds, depth, entry ? entry->move : 0), least, most);
    }

    Score searchMoves(Bounds bounds, int depth, int hashMove) {
        Score best = -Score::Infinite;
        int bestMove = 0;
        for (const int move : orderedMoves(hashMove)) {
            const Bounds open = method_.uses(Algorithm::AlphaBeta)
                                    ? Bounds{std::max(bounds.alpha, best), bounds.beta}
                                    : Bounds();
            const Score score = searchMove(move, open, depth, bestMove == 0);
            if (counter_.isSpent())
                return score;
            if (score > best) {
                best = score;
                bestMove = move;
            }
            if (best >= open.beta) {
                history_.reward(ply_ % 2, move, depth * depth);
                break;
            }
        }
        if (method_.uses(Algorithm::Hash)) {
            const Bound bound = best >= bounds.beta   ? Bound::Lower
                                : best > bounds.alpha ? Bound::Exact
                                                      : Bound::Upper;
            table_.store(game_.key(), {bestMove, delayed(best, -ply_), depth * Depth::Ply, bound});
        }
        return best;
    }

    Game game_;
    Method method_;
    TranspositionTable& table_;
    NodeCounter counter_;
    History<Game::kMoveLimit> history_;
    int ply_ = 0;
    bool hasCutMoves_ = false;
    std::vector<std::vector<int>> lists_;  // For each ply.
    std::vector<std::array<int, 3>> ranked_;
};

}  // namespace pentad
