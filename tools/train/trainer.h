#pragma once

#include <memory>
#include <span>

#include "brain/core/random.h"
#include "tools/train/lessons.h"
#include "tools/train/train.h"

namespace pentad::train {

// The positions of one game resemble each other, so games are held out whole.
struct Games {
    std::vector<PlayedGame> training;
    std::vector<PlayedGame> heldOut;
};

// Fits one kind of weights.
class Trainer {
public:
    virtual ~Trainer() = default;

    virtual std::size_t positions() const = 0;
    virtual Loss heldOutLoss() const = 0;

    // Epochs count from 0. What one does depends only on the state, the options and its number.
    virtual void runEpoch(int epoch) = 0;
    virtual Json state() const = 0;
    virtual void restore(const Json& state) = 0;

    // The version, and then the weights.
    virtual std::vector<std::int16_t> numbers() const = 0;
};

// The games and the options must outlive these.
std::unique_ptr<Trainer> newTableTrainer(const Games& games, const TrainOptions& options);
std::unique_ptr<Trainer> newNetworkTrainer(const Games& games, const TrainOptions& options);

template <typename Sample>
std::vector<Sample> samplesOfAll(std::span<const PlayedGame> games, const TrainOptions& options,
                                 std::vector<Sample> (*samplesOf)(const PlayedGame&, double)) {
    std::vector<Sample> samples;
    for (const PlayedGame& game : games)
        std::ranges::move(samplesOf(game, options.resultPercent / 100.0),
                          std::back_inserter(samples));
    return samples;
}

// Calls `learn` with each batch of an epoch, and with the share of all training that is still to
// do.
template <typename Sample>
void forEachBatch(const std::vector<Sample>& samples, std::size_t batchSize,
                  const TrainOptions& options, int epoch, auto learn) {
    std::vector<const Sample*> order;
    order.reserve(samples.size());
    for (const Sample& sample : samples)
        order.push_back(&sample);
    Random(options.seed, epoch).shuffle(std::span(order));
    for (std::size_t first = 0; first < order.size(); first += batchSize)
        learn(std::span(order).subspan(first, std::min(batchSize, order.size() - first)),
              1 - (epoch + double(first) / double(order.size())) / options.epochs);
}

}  // namespace pentad::train
