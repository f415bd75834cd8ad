#include "tools/train/table_model.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_map>

#include "tools/train/starting_weights.h"

namespace pentad::train {
namespace {

using namespace gomoku;
using Numbers = std::array<std::int16_t, kTableWeightCount>;

struct Spreads {
    float single;
    float pair;
    float whole;
};
constexpr Spreads kAcrossRules{.single = 300, .pair = 60, .whole = 25};
constexpr Spreads kWithinRule{.single = 30, .pair = 12, .whole = 8};

constexpr float kTableSlopeMemory = 0.9F;
constexpr float kTableSquareMemory = 0.995F;
constexpr float kSpreadOfFullStep = 60;  // Terms that must stay smaller move more slowly.

}  // namespace

void LossMeter::add(const Sample& sample) {
    if (!sample.evaluation.empty())
        addValue(sample);
    if (sample.moves.size() > 1)
        addPolicy(sample);
}

void LossMeter::addValue(const Sample& sample) {
    constexpr float kPerHalf = 0.5F / (kWeightsPerPoint * kPointsPerLogit);
    float halves = 0;
    for (const Sample::Term term : sample.evaluation)
        halves += weights_[term.entry] * float(term.halves);
    const float slope = loss_.addValue(halves * kPerHalf, sample.winChance) * kPerHalf;
    for (const Sample::Term term : sample.evaluation)
        gradient_[term.entry] += slope * float(term.halves);
}

void LossMeter::addPolicy(const Sample& sample) {
    logits_.clear();
    for (const auto& [attack, defence, nearLast, nearOwn] : sample.moves)
        logits_.push_back(
            (weights_[attack] + weights_[defence] + weights_[nearLast] + weights_[nearOwn]) /
            kAppealPerLogit);
    loss_.addPolicy(logits_, sample.shares);
    for (std::size_t move = 0; move < logits_.size(); ++move)
        for (const int entry : sample.moves[move])
            gradient_[entry] += logits_[move] / kAppealPerLogit;
}

// Decides which weights share which terms.
class TableModel::Builder {
public:
    explicit Builder(TableModel& model) : model_(model) {}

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
                if (cross[direction] != gomoku::Shape::Dead)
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

    TableModel& model_;
    int side_ = 0;
    std::unordered_map<int, int> numbers_;
};

TableModel::TableModel() : termsOf_(kTableWeightCount) {
    const auto numbers = std::bit_cast<Numbers>(startingWeights());
    start_.assign(numbers.begin(), numbers.end());
    weights_ = start_;
    Builder builder(*this);
    for (const Rule rule : kRules)
        builder.addSide(rule, Color::White);
    builder.addSide(Rule::Renju, Color::Black);
}

TableWeights TableModel::rounded() const {
    Numbers numbers{};
    std::ranges::transform(weights_, numbers.begin(), [](float weight) {
        return std::int16_t(std::lround(std::clamp<float>(weight, -INT16_MAX, INT16_MAX)));
    });
    return std::bit_cast<TableWeights>(numbers);
}

void TableModel::step(std::span<const float> gradient, double share, double rate) {
    for (Term& term : terms_)
        term.slope = float(share) * term.value / (term.spread * term.spread);
    for (std::size_t entry = 0; entry < kTableWeightCount; ++entry)
        if (gradient[entry] != 0)
            for (const int term : termsOf_[entry])
                terms_[term].slope += gradient[entry];

    ++steps_;
    const auto stride = float(rate * std::sqrt(1 - std::pow(kTableSquareMemory, steps_)) /
                              (1 - std::pow(kTableSlopeMemory, steps_)));
    for (Term& term : terms_) {
        term.meanSlope += (1 - kTableSlopeMemory) * (term.slope - term.meanSlope);
        term.meanSquare += (1 - kTableSquareMemory) * (term.slope * term.slope - term.meanSquare);
        term.value -= stride * std::min(term.spread / kSpreadOfFullStep, 1.0F) * term.meanSlope /
                      (std::sqrt(term.meanSquare) + 1e-9F);
    }
    addUpTerms();
}

Json TableModel::state() const {
    Json terms = Json::array();
    for (const Term& term : terms_)
        terms.push_back({term.value, term.meanSlope, term.meanSquare});
    return {{"steps", steps_}, {"terms", terms}};
}

void TableModel::restore(const Json& state) {
    steps_ = state.at("steps");
    for (std::size_t i = 0; i < terms_.size(); ++i)
        std::tie(terms_[i].value, terms_[i].meanSlope, terms_[i].meanSquare) =
            state.at("terms").at(i).get<std::tuple<float, float, float>>();
    addUpTerms();
}

void TableModel::addUpTerms() {
    for (std::size_t entry = 0; entry < kTableWeightCount; ++entry) {
        weights_[entry] = start_[entry];
        for (const int term : termsOf_[entry])
            weights_[entry] += terms_[term].value;
    }
}

}  // namespace pentad::train
