#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <mutex>

#include "brain/core/random.h"
#include "brain/core/threads.h"
#include "brain/core/tree_search.h"
#include "protocol/basics/search_terms.h"

namespace pentad {

struct Choice {
    int move = 0;
    Score score = Score::Draw;
    int depth = 0;
};

// The root of a textbook search. The game must have a move left.
template <SearchableGame Game>
class GameSearch {
public:
    using Listener = std::function<void(const SearchReport&)>;

    GameSearch(const Game& game, Method method, TranspositionTable& table, Limits limits)
        : game_(game), method_(method), budget_(std::move(limits)) {
        for (int i = 0; i < (method.uses(Algorithm::Parallel) ? method.threads : 1); ++i)
            team_.emplace_back(game, method, table, budget_);
        moves_ = team_.front().orderedMoves();
        choice_.move = moves_.front();
    }

    // The last that was finished; at first, the move that the order puts first.
    const Choice& choice() const { return choice_; }

    // Whether the value is that of minimax.
    bool isExact() const { return std::ranges::none_of(team_, &TreeSearch<Game>::hasCutMoves); }

    std::int64_t nodes() {
        std::ranges::for_each(team_, &TreeSearch<Game>::settleAccount);
        return 1 + budget_.nodesSpent();
    }

    // Nothing if the budget runs out first. The score is exact only within the bounds.
    std::optional<Choice> search(int depth, Bounds bounds = {}) {
        std::mutex mutex;
        Choice best{0, -Score::Infinite, depth};
        const auto searchOne = [&](int index) {
            std::unique_lock lock(mutex);
            const Bounds open = method_.uses(Algorithm::AlphaBeta)
                                    ? Bounds{std::max(bounds.alpha, best.score), bounds.beta}
                                    : Bounds();
            lock.unlock();
            if (open.alpha >= open.beta || budget_.isSpent())
                return;
            const Score score =
                team_[threadNumber()].searchMove(moves_[index], open, depth, index == 0);
            lock.lock();
            if (score > best.score)
                best = {moves_[index], score, depth};
        };
        searchOne(0);
#pragma omp parallel for schedule(dynamic) num_threads(team_.size()) if (team_.size() > 1)
        for (int index = 1; index < int(moves_.size()); ++index)
            searchOne(index);
        return budget_.isSpent() ? std::nullopt : std::optional(best);
    }

    void adopt(const Choice& choice) {
        choice_ = choice;
        if (method_.uses(Algorithm::Aspiration)) {
            const auto found = std::ranges::find(moves_, choice.move);
            std::rotate(moves_.begin(), found, found + 1);
        }
    }

    // Searches one ply deeper than before. False if the budget runs out first.
    bool deepen() {
        constexpr Score kWindow{50};
        const int depth = choice_.depth + 1;
        Bounds bounds;
        if (method_.uses(Algorithm::Aspiration) && depth > 2 && !isDecisive(earlierScore_))
            bounds = {earlierScore_ - kWindow, earlierScore_ + kWindow};
        auto result = search(depth, bounds);
        if (result && result->score <= bounds.alpha)
            result = search(depth, {-Score::Infinite, result->score + Score(1)});
        else if (result && result->score >= bounds.beta)
            result = search(depth, {result->score - Score(1), Score::Infinite});
        if (!result)
            return false;
        earlierScore_ = choice_.score;
        adopt(*result);
        return true;
    }

    // Deepens until the game is decided, or up to `depth` or the limits.
    void think(int depth, const Listener& listener) {
        depth = std::min({depth, budget_.limits().depth.value_or(depth), game_.movesLeft()});
        while (method_.algorithm != Algorithm::Greedy && choice_.depth < depth &&
               !isDecisive(choice_.score) && deepen())
            listener(report());
    }

    // Changes to a move that is just as good, each with the same chance, as far as time allows.
    void vary(Random& random) {
        std::vector<int> moves = moves_;
        random.shuffle(std::span(moves));
        const Bounds bounds = Bounds::above(choice_.score - Score(1));
        for (const int move : moves) {
            if (move == choice_.move || choice_.depth == 0)
                return;
            const Score score = team_.front().searchMove(move, bounds, choice_.depth, true);
            if (budget_.isSpent())
                return;
            if (score >= choice_.score) {
                choice_.move = move;
                return;
            }
        }
    }

    SearchReport report() {
        return reportOf(choice_, 1);
    }

    // The choice and the next best moves, as far as time allows.
    std::vector<SearchReport> bestLines(int count) {
        std::vector<Choice> choices{choice_};
        for (const int move : count > 1 && choice_.depth > 0 ? moves_ : std::vector<int>()) {
            const Score score = team_.front().searchMove(move, {}, choice_.depth, true);
            if (move != choice_.move && !budget_.isSpent())
                choices.push_back({move, score, choice_.depth});
        }
        std::ranges::stable_sort(choices.begin() + 1, choices.end(), std::greater(),
                                 &Choice::score);
        std::vector<SearchReport> lines;
        for (int rank = 1; rank <= std::min(count, int(choices.size())); ++rank)
            lines.push_back(reportOf(choices[rank - 1], rank));
        return lines;
    }

private:
    // A forced end is announced only if no defence to it was cut.
    SearchReport reportOf(const Choice& choice, int rank) {
        const int certainty = isExact() ? int(Score::Win) : 10'000;
        return {.depth = choice.depth,
                .deepestPly = choice.depth,
                .eval = std::clamp(int(choice.score), -certainty, certainty),
                .mate = isExact() ? pliesToEnd(choice.score) : std::nullopt,
                .nodes = nodes(),
                .time = budget_.elapsed(),
                .variation = {game_.cellOf(choice.move)},
                .rank = rank};
    }

    const Game& game_;
    Method method_;
    Budget budget_;
    std::deque<TreeSearch<Game>> team_;
    std::vector<int> moves_;
    Choice choice_;
    Score earlierScore_ = Score::Draw;  // Scores swing with the side that moves last.
};

}  // namespace pentad
