#include "brain/gomoku/search/levels.h"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "brain/gomoku/search/tuning.h"

namespace pentad::gomoku {
namespace {

constexpr int kMovesConsidered = 6;

// Short wins and losses are plain to see. To a weak player a longer one is only a good or bad sign.
int impression(Score score, const tuning::Level& level) {
    const auto plies = pliesToEnd(score);
    if (plies && std::abs(*plies) <= level.pliesSeen)
        return int(score);
    return std::clamp(int(score), -tuning::kStrongestImpression, tuning::kStrongestImpression);
}

}  // namespace

SearchResult searchAtLevel(int level, Engine& engine, const Position& position, Limits limits,
                           SearchOptions options, Random& random) {
    static_assert(tuning::kLevels.size() == kFullStrength - kWeakestLevel);
    assert(level >= kWeakestLevel && level < kFullStrength);
    const tuning::Level& skill = tuning::kLevels[level - kWeakestLevel];
    limits.nodes = std::min(limits.nodes.value_or(skill.nodes), skill.nodes);
    limits.depth = std::min(limits.depth.value_or(skill.depth), skill.depth);
    options.threads = 1;
    options.lines = skill.error > 0 ? kMovesConsidered : 1;
    SearchResult result = engine.search(position, limits, options);

    std::vector<int> impressions;
    for (const ScoredLine& line : result.lines)
        impressions.push_back(impression(line.score, skill) + random.between(0, skill.error) +
                              random.between(0, skill.error));
    result.lines = {result.lines[std::ranges::max_element(impressions) - impressions.begin()]};
    return result;
}

}  // namespace pentad::gomoku
