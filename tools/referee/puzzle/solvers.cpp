#include "tools/referee/puzzle/solvers.h"

namespace pentad::puzzle {
namespace {

using Estimate = int (Grid::*)(const Grid::State&) const;

struct GuidedGrid : Grid {
    Estimate guide;

    int estimate(const State& state) const { return guide != nullptr ? (this->*guide)(state) : 0; }
};

}  // namespace

PathResult Solver::solve(const Instance& instance, Algorithm algorithm, Budget& budget,
                         std::int64_t mostBytes) {
    const Grid grid(instance);
    if (!grid.canReachGoal())
        return {PathResult::End::NoPath};
    const auto searchGraph = [&](Frontier frontier, Estimate guide) {
        const GuidedGrid problem{grid, guide};
        return GraphSearch(problem, frontier, budget, mostBytes).run(grid.start());
    };
    switch (algorithm) {
        case Algorithm::BreadthFirst:
            return searchGraph(Frontier::OldestFirst, nullptr);
        case Algorithm::DepthFirst:
            return searchGraph(Frontier::NewestFirst, nullptr);
        case Algorithm::Deepening:
            return DeepeningSearch(GuidedGrid{grid, nullptr}, budget).run(grid.start());
        case Algorithm::Misplaced:
            return searchGraph(Frontier::LowestEstimateFirst, &Grid::misplaced);
        case Algorithm::Manhattan:
            return searchGraph(Frontier::LowestEstimateFirst, &Grid::manhattan);
        case Algorithm::Conflicts:
            return searchGraph(Frontier::LowestEstimateFirst, &Grid::withConflicts);
        case Algorithm::IdaStar:
            break;
    }
    if (!databases_ || !databases_->suits(grid))
        databases_.emplace(grid);
    if (!databases_->build(budget))
        return {PathResult::End::OutOfTime};
    PathResult result = DeepeningSearch(*databases_, budget).run(databases_->stateOf(grid.start()));
    result.cost.bytes += databases_->bytes();
    return result;
}

}  // namespace pentad::puzzle
