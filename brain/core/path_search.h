#pragma once

#include <algorithm>
#include <deque>
#include <queue>
#include <unordered_map>
#include <vector>

#include "brain/core/budget.h"
#include "brain/core/statistics.h"
#include "brain/core/zobrist.h"

// Searches for a path to a goal, in which every move costs the same.
namespace pentad {

// Moves are numbered from 0, and move m is undone by move m ^ 1.
template <typename Problem>
concept PathProblem = requires(Problem problem, typename Problem::State state, int move) {
    { Problem::kMoveCount } -> std::convertible_to<int>;
    { problem.isGoal(state) } -> std::same_as<bool>;
    { problem.allows(state, move) } -> std::same_as<bool>;
    { problem.after(state, move) } -> std::same_as<typename Problem::State>;
    { problem.key(state) } -> std::same_as<Key>;       // Different for different states.
    { problem.estimate(state) } -> std::same_as<int>;  // Never more than the moves still needed.
};

struct PathResult {
    enum class End { Found, NoPath, OutOfTime, OutOfMemory };

    End end;
    std::vector<int> moves{};
    SearchCost cost{};  // Its steps are the nodes generated.
};

enum class Frontier { OldestFirst, NewestFirst, LowestEstimateFirst };

// Breadth-first search, depth-first search and A* differ only in which node they expand next.
template <PathProblem Problem>
class GraphSearch {
public:
    using State = typename Problem::State;

    GraphSearch(const Problem& problem, Frontier frontier, Budget& budget, std::int64_t mostBytes)
        : problem_(problem), frontier_(frontier), counter_(budget), mostBytes_(mostBytes) {}

    PathResult run(const State& start) {
        add({start, kNone, kNone, 0});
        while (!open_.empty()) {
            const int index = open_.top().node;
            open_.pop();
            if (problem_.isGoal(nodes_[index].state))
                return {PathResult::End::Found, pathTo(index), cost_};
            if (cost_.bytes > mostBytes_ || nodes_.size() > kMostNodes)
                return {PathResult::End::OutOfMemory, {}, cost_};
            if (!counter_.count())
                return {PathResult::End::OutOfTime, {}, cost_};
            expand(index);
        }
        return {PathResult::End::NoPath, {}, cost_};
    }

private:
    static constexpr int kNone = -2;
    static constexpr std::size_t kMostNodes = INT32_MAX - Problem::kMoveCount;

    struct Node {
        State state;
        int parent;
        int move;
        int depth;
    };
    struct Waiting {
        int urgency;
        int depth;  // Of equals, the deeper one is nearer the goal.
        int node;

        auto operator<=>(const Waiting&) const = default;
    };

    // An entry of the hash map takes a block of the heap and, when the map grows, three buckets.
    static constexpr std::int64_t kBytesPerNode = sizeof(Node) + sizeof(Waiting) + 32 + 24;

    void expand(int index) {
        const Node node = nodes_[index];
        if (depths_.at(problem_.key(node.state)) < node.depth)
            return;
        for (int move = 0; move < Problem::kMoveCount; ++move) {
            if (move != (node.move ^ 1) && problem_.allows(node.state, move)) {
                ++cost_.steps;
                add({problem_.after(node.state, move), index, move, node.depth + 1});
            }
        }
    }

    void add(const Node& node) {
        const auto [known, isNew] = depths_.try_emplace(problem_.key(node.state), node.depth);
        if (!isNew && (node.depth >= known->second || frontier_ == Frontier::NewestFirst))
            return;
        known->second = node.depth;
        const int index = int(nodes_.size());
        nodes_.push_back(node);
        open_.push({frontier_ == Frontier::OldestFirst ? -index
                    : frontier_ == Frontier::NewestFirst
                        ? index
                        : -node.depth - problem_.estimate(node.state),
                    node.depth, index});
        cost_.bytes += kBytesPerNode;
    }

    std::vector<int> pathTo(int index) const {
        std::vector<int> moves;
        for (; nodes_[index].parent != kNone; index = nodes_[index].parent)
            moves.push_back(nodes_[index].move);
        std::ranges::reverse(moves);
        return moves;
    }

    const Problem& problem_;
    Frontier frontier_;
    NodeCounter counter_;
    std::int64_t mostBytes_;
    std::deque<Node> nodes_;
    std::priority_queue<Waiting, std::deque<Waiting>> open_;
    std::unordered_map<Key, int> depths_;
    SearchCost cost_;
};

// IDA*; with an estimate of zero, plain iterative deepening. It keeps nothing but its path, so it
// cannot tell that there is none, and then runs until the budget is spent.
template <PathProblem Problem>
class DeepeningSearch {
public:
    using State = typename Problem::State;

    DeepeningSearch(const Problem& problem, Budget& budget) : problem_(problem), counter_(budget) {}

    PathResult run(const State& start) {
        for (bound_ = problem_.estimate(start); !counter_.isSpent(); bound_ = nextBound_) {
            nextBound_ = INT32_MAX;
            cost_.bytes = (bound_ + 1) * std::int64_t(sizeof(State));
            if (reachesGoal(start, 0, kNone)) {
                std::ranges::reverse(path_);
                return {PathResult::End::Found, path_, cost_};
            }
        }
        return {PathResult::End::OutOfTime, {}, cost_};
    }

private:
    static constexpr int kNone = -2;

    bool reachesGoal(const State& state, int depth, int lastMove) {
        if (problem_.isGoal(state))
            return true;
        if (!counter_.count())
            return false;
        for (int move = 0; move < Problem::kMoveCount; ++move) {
            if (move == (lastMove ^ 1) || !problem_.allows(state, move))
                continue;
            const State next = problem_.after(state, move);
            ++cost_.steps;
            if (const int total = depth + 1 + problem_.estimate(next); total > bound_) {
                nextBound_ = std::min(nextBound_, total);
            } else if (reachesGoal(next, depth + 1, move)) {
                path_.push_back(move);
                return true;
            }
        }
        return false;
    }

    const Problem& problem_;
    NodeCounter counter_;
    int bound_ = 0;
    int nextBound_ = 0;
    std::vector<int> path_;
    SearchCost cost_;
};

}  // namespace pentad
