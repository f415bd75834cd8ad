#include "tools/train/table_model.h"
#include "tools/train/trainer.h"

namespace pentad::train {
namespace {

constexpr std::size_t kTableBatchSize = 4096;
constexpr double kTableFirstRate = 2.5;

class TableTrainer final : public Trainer {
public:
    explicit TableTrainer(const Recipe& recipe) : recipe_(recipe) {}

    Loss lossOn(const Portion& portion) const override {
        LossMeter meter(model_.weights());
        for (const Sample& sample : samplesIn(portion))
            meter.add(sample);
        return meter.mean();
    }

    void study(const Portion& portion, Random random) override {
        std::vector<Sample> samples = samplesIn(portion);
        const double sharePerSample =
            (portion.to - portion.from) * recipe_.epochs / double(samples.size());
        forEachBatch(std::move(samples), kTableBatchSize, portion, random,
                     [&](auto batch, double toDo) {
                         LossMeter meter(model_.weights());
                         for (const Sample& sample : batch)
                             meter.add(sample);
                         model_.step(meter.gradient(), double(batch.size()) * sharePerSample,
                                     kTableFirstRate * toDo);
                     });
    }

    Json state() const override { return model_.state(); }
    void restore(const Json& state) override { model_.restore(state); }
    void writeInto(gomoku::WeightsFile& file) const override { file.tables = model_.rounded(); }

private:
    std::vector<Sample> samplesIn(const Portion& portion) const {
        return samplesOfAll(portion, recipe_.threads, [&](const PlayedGame& game, Shard slice) {
            return samplesOf(game, recipe_.resultPercent / 100.0, slice);
        });
    }

    const Recipe& recipe_;
    TableModel model_;
};

}  // namespace

std::unique_ptr<Trainer> newTableTrainer(const Recipe& recipe) {
    return std::make_unique<TableTrainer>(recipe);
}

}  // namespace pentad::train
