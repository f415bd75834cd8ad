#include "tools/train/model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "tools/train/starting_weights.h"

namespace pentad::train {
namespace {

using namespace gomoku;
using Numbers = std::array<std::int16_t, kWeightCount>;

struct Spreads {
    float single;
    float pair;
    float whole;
};
constexpr Spreads kAcrossRules{.single = 300, .pair = 60, .whole = 25};
constexpr Spreads kWithinRule{.single = 30, .pair = 12, .whole = 8};

constexpr float kSlopeMemory = 0.9F;
constexpr float kSquareMemory = 0.995F;
constexpr float kSpreadOfFullStep = 60;  // Terms that must stay smaller move more slowly.

}  // namespace

void LossMeter::add(const Sample& sample) {
    if (!sample.evaluation.empty())
        addValue(sample);
    if (sample.moves.size() > 1)
        addPolicy(sample);
}

Loss LossMeter::mean() const {
    return {sum_.value / std::max(values_, 1), sum_.policy / std::max(policies_, 1)};
}

void LossMeter::addValue(const Sample& sample) {
    constexpr double kPerHalf = 0.5 / (kWeightsPerPoint * kPointsPerLogit);
    double logit = 0;
    for (const Sample::Term term : sample.evaluation)
        logit += weights_[term.entry] * float(term.halves);
    logit *= kPerHalf;
    sum_.value +=
        std::max(logit, 0.0) + std::log1p(std::exp(-std::abs(logit))) - sample.winChance * logit;
    ++values_;
    const auto slope = float((1 / (1 + std::exp(-logit)) - sample.winChance) * kPerHalf);
    for (const Sample::Term term : sample.evaluation)
        gradient_[term.entry] += slope * float(term.halves);
}

void LossMeter::addPolicy(const Sample& sample) {
    odds_.clear();
    for (const auto& [attack, defence, nearLast, nearOwn] : sample.moves)
        odds_.push_back(
            (weights_[attack] + weights_[defence] + weights_[nearLast] + weights_[nearOwn]) /
            kAppealPerLogit);
    const float highest = std::ranges::max(odds_);
    const float chosen = odds_.front() - highest;
    float total = 0;
    for (float& odds : odds_)
        total += odds = std::exp(odds - highest);
    sum_.policy += std::log(total) - chosen;
    ++policies_;
    odds_.front() -= total;
    for (std::size_t move = 0; move < odds_.size(); ++move)
        for (const int entry : sample.moves[move])
            gradient_[entry] += odds_[move] / (total * kAppealPerLogit);
}

// Decides which weights share which terms.
class Model::Builder {
public:
    explicit Builder(Model& model) : model_(model) {}

    void addSide(Rule rule, Color color) {
        side_ = sideOf(rule, color);
        addPatterns(rule, color);
        for (int tempo = 0; tempo < 1 << kTempoBits; ++tempo) {
            std::vector<int> flags{kTempoBits};  // This one is always set: it is worth the move.
            for (int bit = 0; bit < kTempoBits; ++bit)
                if ((tempo >> bit & 1) != 0)
                    flags.push_back(bit);
            connect(tempoEntry(side_, tempo), kTempoFamily, flags, tempo);
        }
        for (const int pliesAgo : {1, 2})
            for (int nearness = 1; nearness < kNearnessCount; ++nearness)
                connect(nearnessEntry(side_, pliesAgo, nearness), kTempoFamily + pliesAgo,
                        {nearness}, nearness);
    }

private:
    static constexpr int kFoulFamilies = 4;  // The first four are the roles of a pattern.
    static constexpr int kTempoFamily = 8;
    static constexpr int kAllSides = kSideCount;

    // The pattern with code 0 is also that of a taken cell, and must stay worth nothing.
    void addPatterns(Rule rule, Color color) {
        const PatternTable& patterns = PatternTable::of(rule, color);
        for (const Cross cross : patterns.examples().subspan(1)) {
            const Pattern pattern = patterns[cross];
            std::vector<int> parts;
            for (const Direction direction : kDirections)
                if (cross[direction] != Shape::Dead)
                    parts.push_back(int(cross[direction]));
            const bool isFoul = hasFouls(rule, color) && looksLikeFoul(pattern.threat());
            for (int role = 0; role < kFoulFamilies; ++role) {
                const int entry = patternEntry(side_, pattern.code(), PatternRole(role));
                const int family = role + (isFoul ? kFoulFamilies : 0);
                connect(entry, family, parts, pattern.code());
                if (pattern.threat() != Threat::None)
                    link(entry, {family, kAllSides, 3, int(pattern.threat())}, kAcrossRules.single);
            }
        }
    }

    void connect(int entry, int family, const std::vector<int>& parts, int whole) {
        for (const int side : {kAllSides, side_}) {
            const Spreads spreads = side == kAllSides ? kAcrossRules : kWithinRule;
            link(entry, {family, side, 0, whole}, spreads.whole);
            for (std::size_t i = 0; i < parts.size(); ++i) {
                link(entry, {family, side, 1, parts[i]}, spreads.single);
                for (std::size_t j = 0; j < i; ++j)
                    link(entry, {family, side, 2, parts[i] * 16 + parts[j]}, spreads.pair);
            }
        }
    }

    void link(int entry, std::array<int, 4> name, float spread) {
        const int key = ((name[0] * 16 + name[1]) * 16 + name[2]) << 16 | name[3];
        const auto [known, isNew] = numbers_.try_emplace(key, int(model_.terms_.size()));
        if (isNew)
            model_.terms_.push_back({spread});
        model_.termsOf_[entry].push_back(known->second);
    }

    Model& model_;
    int side_ = 0;
    std::unordered_map<int, int> numbers_;
};

Model::Model() : termsOf_(kWeightCount) {
    const auto numbers = std::bit_cast<Numbers>(startingWeights());
    start_.assign(numbers.begin(), numbers.end());
    weights_ = start_;
    Builder builder(*this);
    for (const Rule rule : kRules)
        builder.addSide(rule, Color::White);
    builder.addSide(Rule::Renju, Color::Black);
}

Weights Model::rounded() const {
    Numbers numbers{};
    std::ranges::transform(weights_, numbers.begin(), [](float weight) {
        return std::int16_t(std::lround(std::clamp<float>(weight, -INT16_MAX, INT16_MAX)));
    });
    return std::bit_cast<Weights>(numbers);
}

void Model::step(std::span<const float> gradient, double share, double rate) {
    for (Term& term : terms_)
        term.slope = float(share) * term.value / (term.spread * term.spread);
    for (std::size_t entry = 0; entry < kWeightCount; ++entry)
        if (gradient[entry] != 0)
            for (const int term : termsOf_[entry])
                terms_[term].slope += gradient[entry];

    ++steps_;
    const auto stride = float(rate * std::sqrt(1 - std::pow(kSquareMemory, steps_)) /
                              (1 - std::pow(kSlopeMemory, steps_)));
    for (Term& term : terms_) {
        term.meanSlope += (1 - kSlopeMemory) * (term.slope - term.meanSlope);
        term.meanSquare += (1 - kSquareMemory) * (term.slope * term.slope - term.meanSquare);
        term.value -= stride * std::min(term.spread / kSpreadOfFullStep, 1.0F) * term.meanSlope /
                      (std::sqrt(term.meanSquare) + 1e-9F);
    }

    for (std::size_t entry = 0; entry < kWeightCount; ++entry) {
        weights_[entry] = start_[entry];
        for (const int term : termsOf_[entry])
            weights_[entry] += terms_[term].value;
    }
}

}  // namespace pentad::train
