#include <bit>

#include "tools/train/table_model.h"
#include "tools/train/trainer.h"

namespace pentad::train {
namespace {

constexpr std::size_t kBatchSize = 4096;
constexpr double kFirstRate = 2.5;

class TableTrainer final : public Trainer {
public:
    TableTrainer(const Games& games, const TrainOptions& options)
        : options_(options),
          training_(samplesOfAll(games.training, options, samplesOf)),
          heldOut_(samplesOfAll(games.heldOut, options, samplesOf)) {}

    std::size_t positions() const override { return training_.size() + heldOut_.size(); }

    Loss heldOutLoss() const override {
        LossMeter meter(model_.weights());
        for (const Sample& sample : heldOut_)
            meter.add(sample);
        return meter.mean();
    }

    void runEpoch(int epoch) override {
        forEachBatch(training_, kBatchSize, options_, epoch, [&](auto batch, double toDo) {
            LossMeter meter(model_.weights());
            for (const Sample* sample : batch)
                meter.add(*sample);
            model_.step(meter.gradient(), double(batch.size()) / double(training_.size()),
                        kFirstRate * toDo);
        });
    }

    Json state() const override { return model_.state(); }
    void restore(const Json& state) override { model_.restore(state); }

    std::vector<std::int16_t> numbers() const override {
        const auto weights =
            std::bit_cast<std::array<std::int16_t, gomoku::kWeightCount>>(model_.rounded());
        std::vector<std::int16_t> numbers{gomoku::kWeightsVersion};
        std::ranges::copy(weights, std::back_inserter(numbers));
        return numbers;
    }

private:
    const TrainOptions& options_;
    std::vector<Sample> training_;
    std::vector<Sample> heldOut_;
    TableModel model_;
};

}  // namespace

std::unique_ptr<Trainer> newTableTrainer(const Games& games, const TrainOptions& options) {
    return std::make_unique<TableTrainer>(games, options);
}

}  // namespace pentad::train
