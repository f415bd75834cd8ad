#pragma once

#include "brain/core/random.h"
#include "tools/train/tutor/tree.h"

namespace pentad::tutor {

struct Round {
    int moves;
    int visits;  // For each of them.
};

// How the moves of a game are chosen.
struct Manner {
    std::span<const Round> rounds;
    float noiseToTry;   // On the logits, when the first round's moves are picked.
    float noiseToPlay;  // After that.
    double whims;       // The share of moves that are drawn blindly from those tried.
};

// The choice of one move, by sequential halving among moves drawn with Gumbel noise (Danihelka and
// others, 2022). Unlike counts of visits, it improves on the policy after only a few.
class Choice {
public:
    Choice(Node& root, const Manner& manner, Random& random);

    // The edge to explore next, or null when the choice can be made.
    Edge* next();

    Edge& move(Random& random) const;

    // For each edge. All zero in a lost position, whose longest defence is no model of good play.
    std::vector<float> improvedPolicy() const;

    // With that policy.
    float winChance() const;

private:
    std::vector<float> improvedLogits() const;
    std::vector<int> ranking(float noise) const;  // Of the open edges.

    Node* root_;
    const Manner* manner_;
    std::vector<float> noise_;
    std::size_t round_ = 0;
    std::vector<int> plan_;
};

}  // namespace pentad::tutor
