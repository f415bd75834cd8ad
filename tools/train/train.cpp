#include "tools/train/train.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <numbers>

#include "brain/core/random.h"
#include "protocol/records/text_file.h"
#include "tools/common/progress.h"
#include "tools/train/model.h"

namespace pentad::train {
namespace {

constexpr std::size_t kBatchSize = 4096;
constexpr double kFirstRate = 2.5;
constexpr int kGamesPerHeldOutGame = 20;

// The positions of one game resemble each other, so games are held out whole.
struct Data {
    std::vector<Sample> training;
    std::vector<Sample> heldOut;
    int games = 0;
};

Data load(const TrainOptions& options) {
    Data data;
    for (const std::string& file : options.files) {
        Journal::read(
            file, kSelfPlayFormat, [](const Json& /*header*/) {},
            [&](const std::string& line) {
                auto& samples =
                    data.games++ % kGamesPerHeldOutGame == 1 ? data.heldOut : data.training;
                std::ranges::move(samplesOf(PlayedGame::parse(line), options.resultPercent / 100.0),
                                  std::back_inserter(samples));
            });
    }
    if (data.training.empty() || data.heldOut.empty())
        throw InputError("{} games are too few to train on and hold some out", data.games);
    return data;
}

LossMeter measure(const Model& model, std::span<const Sample> samples) {
    LossMeter meter(model.weights());
    for (const Sample& sample : samples)
        meter.add(sample);
    return meter;
}

// The rate falls along a cosine, from its first value to zero at the end of the last epoch.
void runEpoch(Model& model, std::span<const Sample> samples, int epoch, int epochs) {
    for (std::size_t first = 0; first < samples.size(); first += kBatchSize) {
        const auto batch = samples.subspan(first, std::min(kBatchSize, samples.size() - first));
        const double done = (epoch + double(first) / double(samples.size())) / epochs;
        model.step(measure(model, batch).gradient(), double(batch.size()) / double(samples.size()),
                   kFirstRate * (1 + std::cos(done * std::numbers::pi)) / 2);
    }
}

std::string fileText(const gomoku::Weights& weights, const Data& data) {
    constexpr std::size_t kPerLine = 20;
    const auto numbers = std::bit_cast<std::array<std::int16_t, gomoku::kWeightCount>>(weights);
    std::string text =
        fmt::format("// Written by `pentad train` from {} games. The version:\n{},\n", data.games,
                    gomoku::kWeightsVersion);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        text += fmt::format("{},{}", numbers[i], (i + 1) % kPerLine == 0 ? "\n" : "");
    return text + "\n";
}

}  // namespace

int train(const TrainOptions& options) {
    Data data = load(options);
    Model model;
    Random random(options.seed);
    Progress progress;
    Json curve = Json::array();
    for (int epoch = 0; epoch <= options.epochs; ++epoch) {
        if (epoch > 0) {
            random.shuffle(std::span(data.training));
            runEpoch(model, data.training, epoch - 1, options.epochs);
        }
        const Loss loss = measure(model, data.heldOut).mean();
        curve.push_back({{"epoch", epoch}, {"value", loss.value}, {"policy", loss.policy}});
        progress.note(
            fmt::format("Epoch {:2}: held-out loss {:.4f} for the value, {:.4f} for the moves",
                        epoch, loss.value, loss.policy));
    }
    records::writeTextFile(options.out, fileText(model.rounded(), data));

    const std::size_t positions = data.training.size() + data.heldOut.size();
    if (options.json)
        fmt::print("{}\n",
                   toText(Json{
                       {"games", data.games}, {"positions", positions}, {"held_out_loss", curve}}));
    else
        fmt::print("Wrote {}, from {} games and {} positions.\n", options.out, data.games,
                   positions);
    return 0;
}

}  // namespace pentad::train
