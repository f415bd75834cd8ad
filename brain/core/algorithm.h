#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace pentad {

// The textbook game searches. From minimax on, each adds one idea to the one before it.
enum class Algorithm {
    Greedy,  // No search: the move with the most attack plus defence.
    Minimax,
    AlphaBeta,
    Pvs,         // Later moves are first tested with a null window.
    Centre,      // Moves are tried from the centre outwards.
    Patterns,    // By attack plus defence instead.
    BestN,       // Only the first few are tried. From here on the value may be wrong.
    Aspiration,  // Iterative deepening, with a narrow window round the last value.
    History,
    Hash,
    Parallel,  // The root's moves are shared out among threads.
};

constexpr std::array<std::string_view, 11> kAlgorithmNames{
    "greedy", "minimax",    "alpha-beta", "pvs",  "centre",  "patterns",
    "best-n", "aspiration", "history",    "hash", "parallel"};

inline std::optional<Algorithm> algorithmNamed(std::string_view name) {
    const auto found = std::ranges::find(kAlgorithmNames, name);
    return found == kAlgorithmNames.end()
               ? std::nullopt
               : std::optional(Algorithm(found - kAlgorithmNames.begin()));
}

struct Method {
    Algorithm algorithm = Algorithm::Hash;
    int width = 10;  // The N of best-N; 0 cuts nothing.
    int threads = 1;

    bool uses(Algorithm idea) const { return algorithm >= idea; }
};

}  // namespace pentad
