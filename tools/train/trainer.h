#pragma once

#include <memory>
#include <span>

#include "brain/core/random.h"
#include "brain/gomoku/eval/weights.h"
#include "tools/common/workers.h"
#include "tools/train/lessons.h"

namespace pentad::train {

// How weights are fitted.
struct Recipe {
    gomoku::SharedWeights start = gomoku::Weights::builtIn();
    gomoku::EvaluatorKind evaluator = gomoku::EvaluatorKind::Network;
    bool refines = false;                       // Whether the network starts as that of `start`.
    std::optional<gomoku::net::Shape> shape{};  // By default that of `start`.
    int epochs = 5;
    int resultPercent = 20;
    int threads = coreCount();
    std::uint64_t seed = 1;
};

// As much of the training as is held in memory at one time.
struct Portion {
    std::vector<PlayedGame> games;
    std::vector<Shard> slices{};  // Which positions of each game; all, if this is empty.
    double from = 0;              // The share of all training that is done before it, and after it.
    double to = 0;
};

// Fits one kind of weights.
class Trainer {
public:
    virtual ~Trainer() = default;

    virtual Loss lossOn(const Portion& portion) const = 0;

    // What it does depends only on the state, the recipe and the arguments.
    virtual void study(const Portion& portion, Random random) = 0;
    virtual Json state() const = 0;
    virtual void restore(const Json& state) = 0;

    virtual void writeInto(gomoku::WeightsFile& file) const = 0;
};

// The recipe must outlive these.
std::unique_ptr<Trainer> newTableTrainer(const Recipe& recipe);
std::unique_ptr<Trainer> newNetworkTrainer(const Recipe& recipe);

// `samplesOf` takes a game and a slice.
template <typename SamplesOf>
auto samplesOfAll(const Portion& portion, int threads, SamplesOf samplesOf) {
    using Samples = std::invoke_result_t<SamplesOf, const PlayedGame&, Shard>;
    std::vector<Samples> byGame(portion.games.size());
#pragma omp parallel for schedule(dynamic, 16) num_threads(threads)
    for (std::size_t i = 0; i < byGame.size(); ++i)
        byGame[i] =
            samplesOf(portion.games[i], portion.slices.empty() ? Shard() : portion.slices[i]);
    Samples all;
    for (Samples& samples : byGame)
        std::ranges::move(std::exchange(samples, {}), std::back_inserter(all));
    return all;
}

// Calls `learn` with each batch, and with the share of all training that is still to do.
template <typename Sample>
void forEachBatch(std::vector<Sample> samples, std::size_t batchSize, const Portion& portion,
                  Random& random, auto learn) {
    random.shuffle(std::span(samples));
    for (std::size_t first = 0; first < samples.size(); first += batchSize)
        learn(std::span<const Sample>(samples).subspan(first,
                                                       std::min(batchSize, samples.size() - first)),
              1 - std::lerp(portion.from, portion.to, double(first) / double(samples.size())));
}

}  // namespace pentad::train
