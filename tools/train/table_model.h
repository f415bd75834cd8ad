#pragma once

#include <span>
#include <vector>

#include "tools/train/table_samples.h"

namespace pentad::train {

// Sums the losses of samples under some weights, and the slope of that sum.
class LossMeter {
public:
    explicit LossMeter(std::span<const float> weights)
        : weights_(weights), gradient_(weights.size()) {}

    void add(const Sample& sample);
    Loss mean() const { return loss_.mean(); }
    std::span<const float> gradient() const { return gradient_; }

private:
    void addValue(const Sample& sample);
    void addPolicy(const Sample& sample);

    std::span<const float> weights_;
    std::vector<float> gradient_;
    std::vector<float> logits_;
    LossSum loss_;
};

// Most patterns are too rare to be learnt on their own. So each weight is its starting value plus
// terms that it shares: for its single lines, for its pairs of lines and for the pattern itself,
// each once across all rules and once for its own. A prior keeps every term small.
class TableModel {
public:
    TableModel();

    std::span<const float> weights() const { return weights_; }
    gomoku::TableWeights rounded() const;

    // One step of Adam. The gradient is that of a batch which is `share` of all the samples.
    void step(std::span<const float> gradient, double share, double rate);

    // All that training has changed.
    Json state() const;
    void restore(const Json& state);

private:
    struct Term {
        float spread;  // The standard deviation of its prior.
        float value = 0;
        float slope = 0;
        float meanSlope = 0;
        float meanSquare = 0;
    };
    class Builder;

    void addUpTerms();

    std::vector<float> start_;
    std::vector<float> weights_;
    std::vector<Term> terms_;
    std::vector<std::vector<int>> termsOf_;
    int steps_ = 0;
};

}  // namespace pentad::train
