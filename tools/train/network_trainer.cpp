#include <deque>

#include "tools/train/network_model.h"
#include "tools/train/trainer.h"

namespace pentad::train {
namespace {

using namespace gomoku::net;

constexpr std::size_t kBatchSize = 1024;
constexpr double kFirstRate = 0.006;
constexpr double kFirstRateToRefine = 0.001;
constexpr double kWarmUpShare = 0.02;

class NetworkTrainer final : public Trainer {
public:
    NetworkTrainer(const Games& games, const TrainOptions& options)
        : options_(options),
          training_(samplesOfAll(games.training, options, networkSamplesOf)),
          heldOut_(samplesOfAll(games.heldOut, options, networkSamplesOf)),
          model_(options.refines ? NetworkModel(unquantised(builtInNumbers()))
                                 : NetworkModel(Random(options.seed))) {}

    std::size_t positions() const override { return training_.size() + heldOut_.size(); }

    Loss heldOutLoss() const override {
        FloatNetwork network(model_.weights());
        LossSum loss;
        for (const NetworkSample& sample : heldOut_) {
            network.look(sample);
            network.addLoss(loss);
        }
        return loss.mean();
    }

    void runEpoch(int epoch) override {
        std::deque<Worker> workers;
        for (int thread = 0; thread < options_.threads; ++thread)
            workers.emplace_back(model_.weights(), Random(options_.seed + epoch, thread));
        const double firstRate = options_.refines ? kFirstRateToRefine : kFirstRate;
        forEachBatch(training_, kBatchSize, options_, epoch, [&](auto batch, double toDo) {
#pragma omp parallel for num_threads(workers.size())
            for (int thread = 0; thread < options_.threads; ++thread)
                workers[thread].study(batch, thread, workers.size());
            for (std::size_t thread = 1; thread < workers.size(); ++thread)
                workers.front().gradient += workers[thread].gradient;
            const double warmth = std::min((1 - toDo) / kWarmUpShare + 0.1, 1.0);
            model_.step(workers.front().gradient, float(firstRate * warmth * toDo));
        });
    }

    Json state() const override {
        return model_.state();
    }
    void restore(const Json& state) override {
        model_.restore(state);
    }

    std::vector<std::int16_t> numbers() const override {
        std::vector<std::int16_t> numbers = quantised(model_.weights());
        numbers.insert(numbers.begin(), kVersion);
        return numbers;
    }

private:
    struct Worker {
        Worker(const NetworkMatrix& weights, Random shifts) : network(weights), random(shifts) {}

        void study(std::span<const NetworkSample*> batch, std::size_t first, std::size_t stride) {
            gradient.setZero(kChannels, kVectorCount);
            LossSum loss;
            for (std::size_t i = first; i < batch.size(); i += stride) {
                network.look(*batch[i], {random.below(kRegionSide), random.below(kRegionSide)});
                network.addLoss(loss);
                network.addGradient(gradient);
            }
        }

        FloatNetwork network;
        Random random;
        NetworkMatrix gradient;
    };

    const TrainOptions& options_;
    std::vector<NetworkSample> training_;
    std::vector<NetworkSample> heldOut_;
    NetworkModel model_;
};

}  // namespace

std::unique_ptr<Trainer> newNetworkTrainer(const Games& games, const TrainOptions& options) {
    return std::make_unique<NetworkTrainer>(games, options);
}

}  // namespace pentad::train
