#include "protocol/records/game_tree.h"

#include <algorithm>

#include "protocol/records/notation.h"

namespace pentad::records {

GameTree GameTree::of(GameRecord game) {
    GameTree tree{std::move(game)};
    for (const Cell move : tree.game.moves)
        tree.nodes.push_back({int(tree.nodes.size()) - 1, move});
    return tree;
}

std::vector<Cell> GameTree::lineTo(int node) const {
    std::vector<Cell> moves;
    for (; node > 0; node = nodes[node].parent)
        moves.push_back(nodes[node].move);
    std::ranges::reverse(moves);
    return moves;
}

std::vector<Cell> GameTree::mainLine() const {
    int last = 0;
    for (int node = 1; node < std::ssize(nodes); ++node)
        last = nodes[node].parent == last ? node : last;
    return lineTo(last);
}

void GameTree::check() const {
    if (nodes.empty())
        throw InputError("a game has at least its first node");
    for (int node = 1; node < std::ssize(nodes); ++node) {
        const int parent = nodes[node].parent;
        if (parent < 0 || parent >= node)
            throw InputError("node {} does not follow an earlier one", node);
        const std::vector<Cell> line = lineTo(node);
        if (!game.size.contains(line.back()) || std::ranges::count(line, line.back()) > 1)
            checkMoves(line, game.size);  // It names the fault.
    }
}

}  // namespace pentad::records
