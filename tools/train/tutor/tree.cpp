#include "tools/train/tutor/tree.h"

#include "brain/gomoku/search/move_picker.h"
#include "brain/gomoku/search/threats.h"

namespace pentad::tutor {
namespace {

using namespace gomoku;

constexpr float kCuriosity = 0.6F;
constexpr float kDoubtOfUntriedMoves = 0.1F;
constexpr int kMostFoursInARow = 7;
constexpr int kMostFoursTried = 60;

// It tries the fours that the search tries at its leaves, so the network learns to judge the
// positions that are left to it there.
Square firstOfWinningFours(Board& board, int depth, int& budget, Square previous = {}) {
    const Color us = board.sideToMove();
    if (depth == 0 || !board.threats(us).hasAtLeast(Threat::SupportedFour) ||
        board.threats(opponent(us)).hasAtLeast(Threat::Five))
        return {};
    for (const Square four : board.cellsWithAtLeast(Threat::SupportedFour, us)) {
        if (!previous.isNone() && !areRelated(four, previous))
            continue;
        if (--budget < 0)
            break;
        board.play(four);
        bool wins = true;
        for (const Square block : blocksOfFive(board)) {
            if (!wins || !board.isLegal(block))
                continue;
            board.play(block);
            wins = findQuickWin(board) ||
                   !firstOfWinningFours(board, depth - 1, budget, four).isNone();
            board.undo();
        }
        board.undo();
        if (wins)
            return four;
    }
    return {};
}

float openShareOf(const Node& node) {
    float share = 0;
    for (const Edge& edge : node.edges)
        share += edge.isOpen() ? edge.prior : 0;
    return share;
}

// PUCT. The node must be open.
Edge& mostPromising(Node& node) {
    int visits = 1;
    for (const Edge& edge : node.edges)
        visits += edge.visits;
    const float curiosity = kCuriosity * std::sqrt(float(visits)) / openShareOf(node);
    const float untried = node.guess ? node.winChance() - kDoubtOfUntriedMoves : 0;
    return *std::ranges::max_element(node.edges, {}, [&](const Edge& edge) {
        return edge.isOpen() ? (edge.visits > 0 ? edge.winChance : untried) +
                                   curiosity * edge.prior / float(1 + edge.visits)
                             : -1;
    });
}

}  // namespace

Verdict Node::verdict() const {
    Verdict best = Verdict::Loss;
    for (const Edge& edge : edges) {
        if (edge.verdict == Verdict::Win)
            return Verdict::Win;
        best = edge.isOpen() ? Verdict::Open : best;
    }
    return best;
}

// Refuted moves count only against the guess, which relied on them.
float Node::winChance() const {
    if (const Verdict known = verdict(); known != Verdict::Open)
        return known == Verdict::Win ? 1 : 0;
    float sum = guess.value_or(0) * std::sqrt(openShareOf(*this));
    int count = guess ? 1 : 0;
    for (const Edge& edge : edges) {
        if (edge.isOpen()) {
            sum += float(edge.visits) * edge.winChance;
            count += edge.visits;
        }
    }
    return sum / float(count);
}

bool Tree::explore(Edge& first) {
    while (first.isOpen()) {
        for (Edge* edge = &first;; edge = &mostPromising(*edge->child)) {
            path_.push_back(edge);
            board_.play(edge->move);
            if (edge->child)
                continue;
            if (!expand(*edge))
                break;
            if (!isForced_)
                return true;
        }
        backUp(0);
    }
    return false;
}

// Gives the edge, whose move is on the board, a child or else a verdict.
bool Tree::expand(Edge& edge) {
    edge.verdict = Verdict::Loss;
    if (findQuickWin(board_))
        return false;
    int budget = kMostFoursTried;
    if (const Square four = firstOfWinningFours(board_, kMostFoursInARow, budget); !four.isNone()) {
        onWinByFours_(four);
        return false;
    }
    const Replies replies = findReplies(board_);
    moves_.clear();
    for (const Square move : replies.moves)
        if (board_.isLegal(move))
            moves_.push_back(move);
    if (moves_.empty()) {
        edge.verdict = Verdict::Win;
        edge.winChance = 1;
        return false;
    }
    isForced_ = replies.danger == Danger::Five && moves_.size() == 1;
    edge.verdict = Verdict::Open;
    edge.child = std::make_unique<Node>(Node{std::vector<Edge>(moves_.size())});
    for (std::size_t i = 0; i < moves_.size(); ++i)
        edge.child->edges[i].move = moves_[i];
    return true;
}

void Tree::answer(const Sheet& sheet, int row) {
    constexpr float kSmallestPrior = 1e-7F;
    Node& node = path_.empty() ? root() : *path_.back()->child;
    node.guess = sheet.winChances[row];
    for (Edge& edge : node.edges)
        edge.prior = std::max(sheet.shareOf(row, edge.move), kSmallestPrior);
    backUp(1);
}

void Tree::backUp(int visits) {
    for (; !path_.empty(); path_.pop_back(), board_.undo()) {
        Edge& edge = *path_.back();
        edge.visits += visits;
        if (!edge.child)
            continue;
        edge.winChance = 1 - edge.child->winChance();
        if (const Verdict theirs = edge.child->verdict(); theirs != Verdict::Open)
            edge.verdict = theirs == Verdict::Win ? Verdict::Loss : Verdict::Win;
    }
}

void Tree::follow(Edge& edge) {
    board_.play(edge.move);
    trunk_.child = std::move(edge.child);
}

}  // namespace pentad::tutor
