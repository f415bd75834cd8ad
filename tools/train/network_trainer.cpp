#include <deque>

#include "tools/train/network_model.h"
#include "tools/train/trainer.h"

namespace pentad::train {
namespace {

constexpr std::size_t kBatchSize = 1024;
constexpr double kFirstRate = 0.006;
constexpr double kFirstRateToRefine = 0.001;
constexpr float kPolicyWeightToRefine = 0.3F;  // By then the value has more left to learn.
constexpr double kWarmUpShare = 0.02;

class NetworkTrainer final : public Trainer {
public:
    explicit NetworkTrainer(const Recipe& recipe)
        : recipe_(recipe),
          shape_(recipe.shape.value_or(recipe.start->file().shape)),
          model_(recipe.refines
                     ? NetworkModel(shape_, unquantised(recipe.start->file().network, shape_))
                     : NetworkModel(shape_, Random(recipe.seed))) {}

    Loss lossOn(const Portion& portion) const override {
        FloatNetwork network(shape_, model_.weights());
        LossSum loss;
        for (const NetworkSample& sample : samplesIn(portion)) {
            network.look(sample);
            network.addLoss(loss);
        }
        return loss.mean();
    }

    void study(const Portion& portion, Random random) override {
        std::deque<Worker> workers;
        for (int thread = 0; thread < recipe_.threads; ++thread)
            workers.emplace_back(shape_, model_.weights(), Random(random.next()));
        const double firstRate = recipe_.refines ? kFirstRateToRefine : kFirstRate;
        const float policyWeight = recipe_.refines ? kPolicyWeightToRefine : 1;
        forEachBatch(samplesIn(portion), kBatchSize, portion, random, [&](auto batch, double toDo) {
#pragma omp parallel for num_threads(workers.size())
            for (int thread = 0; thread < recipe_.threads; ++thread)
                workers[thread].study(batch, thread, workers.size(), policyWeight);
            NetworkMatrix& gradient = workers.front().network.gradient();
            for (std::size_t thread = 1; thread < workers.size(); ++thread)
                gradient += workers[thread].network.gradient();
            const double warmth = std::min((1 - toDo) / kWarmUpShare + 0.1, 1.0);
            model_.step(gradient, float(firstRate * warmth * toDo));
        });
    }

    Json state() const override {
        return model_.state();
    }
    void restore(const Json& state) override {
        model_.restore(state);
    }

    void writeInto(gomoku::WeightsFile& file) const override {
        file.shape = shape_;
        file.network = quantised(model_.weights(), shape_);
    }

private:
    struct Worker {
        Worker(gomoku::net::Shape shape, const NetworkMatrix& weights, Random shifts)
            : network(shape, weights), blockSide(shape.blockSide), random(shifts) {}

        void study(std::span<const NetworkSample> batch, std::size_t first, std::size_t stride,
                   float policyWeight) {
            network.gradient().setZero();
            LossSum loss;
            for (std::size_t i = first; i < batch.size(); i += stride) {
                network.look(batch[i], {random.below(blockSide), random.below(blockSide)});
                network.addLoss(loss, policyWeight);
                network.addGradient();
            }
        }

        FloatNetwork network;
        int blockSide;
        Random random;
    };

    std::vector<NetworkSample> samplesIn(const Portion& portion) const {
        const Hindsight hindsight{.resultShare = recipe_.resultPercent / 100.0,
                                  .isLong = recipe_.refines};
        return samplesOfAll(portion, recipe_.threads, [&](const PlayedGame& game, Shard slice) {
            return networkSamplesOf(game, recipe_.start->tables(), hindsight, slice);
        });
    }

    const Recipe& recipe_;
    gomoku::net::Shape shape_;
    NetworkModel model_;
};

}  // namespace

std::unique_ptr<Trainer> newNetworkTrainer(const Recipe& recipe) {
    if (recipe.refines && recipe.shape && recipe.shape != recipe.start->file().shape)
        throw InputError(
            "refining keeps the shape of the network; --weights chooses one of another");
    return std::make_unique<NetworkTrainer>(recipe);
}

}  // namespace pentad::train
