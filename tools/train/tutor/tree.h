#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "tools/train/tutor/sheet.h"

namespace pentad::tutor {

// Here and below, all is for the side that has the choice.
enum class Verdict : std::uint8_t { Open, Win, Loss };

struct Node;

struct Edge {
    gomoku::Square move{};
    Verdict verdict = Verdict::Open;
    float prior = 1;
    int visits = 0;
    float winChance = 0;            // Once it is visited or has a verdict.
    std::unique_ptr<Node> child{};  // None if unvisited, or if the board itself gave the verdict.

    bool isOpen() const { return verdict == Verdict::Open; }
};

struct Node {
    std::vector<Edge> edges;
    std::optional<float> guess{};  // The tutor's win chance. It is not asked about a forced block.

    Verdict verdict() const;
    float winChance() const;
};

// A Monte Carlo search tree that also proves wins. It stops wherever it needs the tutor's opinion,
// so that the questions of many trees can be answered together.
class Tree {
public:
    // `onWinByFours` hears the first of each such win, while the board shows where it starts.
    Tree(gomoku::Board& board, std::function<void(gomoku::Square)> onWinByFours)
        : board_(board), onWinByFours_(std::move(onWinByFours)) {}

    // These return true with the board at a position to ask about, or false with a verdict.
    bool plant() { return expand(trunk_) && !isForced_; }
    bool explore(Edge& first);

    std::span<const gomoku::Square> movesAsked() const { return moves_; }

    // Takes the board back to the root.
    void answer(const Sheet& sheet, int row);

    Node& root() const { return *trunk_.child; }

    // Makes a move of the root, and keeps what lies below it. It must have a child.
    void follow(Edge& edge);

private:
    bool expand(Edge& edge);
    void backUp(int visits);

    gomoku::Board& board_;
    std::function<void(gomoku::Square)> onWinByFours_;
    Edge trunk_;
    std::vector<Edge*> path_;
    std::vector<gomoku::Square> moves_;  // Of the node last made.
    bool isForced_ = false;
};

}  // namespace pentad::tutor
