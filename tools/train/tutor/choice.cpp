#include "tools/train/tutor/choice.h"

#include <algorithm>
#include <numeric>

namespace pentad::tutor {
namespace {

constexpr float kPolicyPerValue = 5;  // Both in logits.

// Among the moves that were tried. Without it, the policy would sharpen for ever.
constexpr float kPriorForgotten = 0.15F;

constexpr float kNever = -1e9F;

// It stays finite, so a proof outweighs a good guess by only so much.
float logitOf(float chance) {
    constexpr float kMargin = 0.02F;
    return std::log((kMargin + chance) / (1 + kMargin - chance));
}

bool isAlive(const Edge& edge) {
    return edge.isOpen() && edge.visits > 0;
}

}  // namespace

Choice::Choice(Node& root, const Manner& manner, Random& random)
    : root_(&root), manner_(&manner), noise_(root.edges.size()) {
    for (float& noise : noise_)
        noise = float(-std::log(1e-20 - std::log(1 - random.fraction())));
}

Edge* Choice::next() {
    if (root_->verdict() != Verdict::Open)
        return nullptr;
    if (plan_.empty()) {
        const std::span rounds = manner_->rounds;
        const bool isOver =
            round_ >= rounds.size() || std::ranges::count_if(root_->edges, &Edge::isOpen) == 1;
        if (isOver && std::ranges::any_of(root_->edges, isAlive))
            return nullptr;
        const auto [moves, visits] = rounds[std::min(round_, rounds.size() - 1)];
        const auto best = ranking(round_++ == 0 ? manner_->noiseToTry : manner_->noiseToPlay);
        for (int place = std::min(moves, int(best.size())); place-- > 0;)
            plan_.insert(plan_.end(), visits, best[place]);
    }
    Edge* edge = &root_->edges[plan_.back()];
    plan_.pop_back();
    return edge;
}

Edge& Choice::move(Random& random) const {
    std::vector<Edge>& edges = root_->edges;
    if (const Verdict verdict = root_->verdict(); verdict != Verdict::Open)
        return *std::ranges::max_element(edges, {}, [&](const Edge& edge) {
            return edge.verdict == verdict ? edge.visits : -1;
        });
    std::vector<int> best = ranking(manner_->noiseToPlay);
    std::erase_if(best, [&](int index) { return !isAlive(edges[index]); });
    return edges[best[random.fraction() < manner_->whims ? random.below(int(best.size())) : 0]];
}

std::vector<float> Choice::improvedPolicy() const {
    std::vector<float> shares = improvedLogits();
    const float top = std::max(std::ranges::max(shares), kNever / 2);
    for (float& share : shares)
        share = std::exp(share - top);
    const float total = std::max(std::reduce(shares.begin(), shares.end()), 1.0F);
    for (float& share : shares)
        share /= total;
    return shares;
}

float Choice::winChance() const {
    if (root_->verdict() != Verdict::Open)
        return root_->winChance();
    const std::vector<float> shares = improvedPolicy();
    double sum = 0;
    double total = 0;
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const double share = isAlive(root_->edges[i]) ? shares[i] + 1e-30 : 0;
        sum += share * root_->edges[i].winChance;
        total += share;
    }
    return float(sum / total);
}

// A move that was not tried keeps its prior. The others gain by what they beat the mean.
std::vector<float> Choice::improvedLogits() const {
    float tried = 1e-20F;
    float chances = 0;
    float logits = 0;
    for (const Edge& edge : root_->edges) {
        if (edge.visits > 0 || !edge.isOpen()) {
            tried += edge.prior;
            chances += edge.prior * edge.winChance;
            logits += edge.prior * std::log(edge.prior);
        }
    }
    const Verdict verdict = root_->verdict();
    std::vector<float> improved;
    for (const Edge& edge : root_->edges) {
        float logit = std::log(edge.prior);
        if (isAlive(edge))
            logit += kPolicyPerValue * (logitOf(edge.winChance) - logitOf(chances / tried)) -
                     kPriorForgotten * (logit - logits / tried);
        improved.push_back(edge.verdict == verdict && verdict != Verdict::Loss ? logit : kNever);
    }
    return improved;
}

std::vector<int> Choice::ranking(float noise) const {
    const std::vector<float> logits = improvedLogits();
    std::vector<int> open;
    for (int index = 0; index < std::ssize(logits); ++index)
        if (root_->edges[index].isOpen())
            open.push_back(index);
    std::ranges::sort(open, std::greater(),
                      [&](int index) { return logits[index] + noise * noise_[index]; });
    return open;
}

}  // namespace pentad::tutor
