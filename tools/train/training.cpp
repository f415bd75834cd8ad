#include "tools/train/training.h"

#include <fmt/format.h>

#include <numeric>

#include "protocol/records/text_file.h"

namespace pentad::train {
namespace {

// Version 1 is JSON text, written after whole epochs. Version 2 is CBOR, and 3 adds the axes.
constexpr int kCheckpointVersion = 3;

// The positions of one game resemble each other, so games are held out whole, and a portion takes
// only a slice of each game that it draws on.
constexpr std::size_t kGamesPerHeldOutGame = 20;
constexpr std::size_t kMostHeldOutGames = 500;
constexpr int kSlices = 4;

// This bounds the memory, however many games there are.
constexpr std::int64_t kPositionsPerPortion = 300'000;

Json readCheckpoint(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return file.peek() == '{' ? Json::parse(file) : Json::from_cbor(file);
}

}  // namespace

Training::Training(const GameFiles& files, std::size_t window, Recipe recipe,
                   std::filesystem::path checkpoint, Progress& progress)
    : files_(files),
      recipe_(std::move(recipe)),
      checkpoint_(std::move(checkpoint)),
      progress_(progress) {
    const auto places = files.places().last(std::min(window, files.places().size()));
    const std::size_t every = std::max(kGamesPerHeldOutGame, places.size() / kMostHeldOutGames);
    std::vector<GameFiles::Place> heldOut;
    for (std::size_t i = 0; i < places.size(); ++i) {
        (i % every == 1 ? heldOut : training_).push_back(places[i]);
        positions_ += places[i].positions;
    }
    if (heldOut.empty())
        throw InputError("{} games are too few to train on and hold some out", places.size());
    heldOut_.games = files.read(heldOut);
    portionsPerEpoch_ = positions_ / kPositionsPerPortion + 1;
    trainer_ = (isNetwork() ? newNetworkTrainer : newTableTrainer)(recipe_);
}

Json Training::settings(int version) const {
    Json settings{{"format", "pentad-checkpoint"}, {"version", version},
                  {"network", isNetwork()},        {"games", files_.checksum()},
                  {"epochs", recipe_.epochs},      {"result-percent", recipe_.resultPercent},
                  {"seed", recipe_.seed}};
    if (recipe_.refines) {
        const std::span base(recipe_.start->file().network);
        boost::crc_32_type checksum;
        checksum.process_bytes(base.data(), base.size_bytes());
        settings["refines"] = checksum.checksum();
    }
    if (version > 1)
        settings.update(Json{{"start", recipe_.start->name()}, {"window", training_.size()}});
    return settings;
}

void Training::resume() {
    if (!std::filesystem::exists(checkpoint_))
        return;
    try {
        const Json saved = readCheckpoint(checkpoint_);
        const int version = saved.at("settings").at("version");
        if (version > kCheckpointVersion || saved.at("settings") != settings(version))
            throw InputError("it is of other games or settings");
        // Version 1 knew one shape.
        recipe_.shape = version == 1 ? gomoku::net::kFirstShape : recipe_.shape;
        trainer_ = (isNetwork() ? newNetworkTrainer : newTableTrainer)(recipe_);
        trainer_->restore(saved.at("state"));
        curve_ = saved.at("held_out_loss");
        portionsDone_ =
            saved.value("portions", std::int64_t(curve_.size() - 1) * portionsPerEpoch_);
    } catch (const std::exception& error) {
        throw InputError("cannot resume from {}: {}. Delete it to start afresh",
                         checkpoint_.string(), error.what());
    }
    progress_.note(fmt::format("Resuming after epoch {}.", curve_.size() - 1));
}

// Each epoch deals out all slices of all games anew.
Portion Training::nextPortion() const {
    std::vector<std::uint32_t> slices(training_.size() * kSlices);
    std::iota(slices.begin(), slices.end(), 0);
    Random(recipe_.seed, portionsDone_ / portionsPerEpoch_).shuffle(std::span(slices));
    const auto startOf = [&](std::int64_t portion) {
        return slices.begin() + portion * std::ssize(slices) / portionsPerEpoch_;
    };
    const std::int64_t number = portionsDone_ % portionsPerEpoch_;
    const std::span dealt(startOf(number), startOf(number + 1));
    std::ranges::sort(dealt);

    const auto all = double(portionsPerEpoch_ * recipe_.epochs);
    Portion portion{{}, {}, double(portionsDone_) / all, double(portionsDone_ + 1) / all};
    std::vector<GameFiles::Place> places;
    for (const std::uint32_t slice : dealt) {
        places.push_back(training_[slice / kSlices]);
        portion.slices.push_back({int(slice % kSlices) + 1, kSlices});
    }
    portion.games = files_.read(places);
    return portion;
}

void Training::advance() {
    if (!curve_.empty()) {
        trainer_->study(nextPortion(), Random(recipe_.seed + 1, portionsDone_));
        ++portionsDone_;
    }
    if (portionsDone_ % portionsPerEpoch_ == 0)
        finishEpoch();
    else if (progress_.isDue())
        progress_.show(fmt::format("Training: {}% done",
                                   100 * portionsDone_ / (portionsPerEpoch_ * recipe_.epochs)));
    std::string bytes;
    Json::to_cbor(Json{{"settings", settings(kCheckpointVersion)},
                       {"portions", portionsDone_},
                       {"held_out_loss", curve_},
                       {"state", trainer_->state()}},
                  bytes);
    records::writeTextFile(checkpoint_, bytes);
}

void Training::finishEpoch() {
    const Loss loss = trainer_->lossOn(heldOut_);
    const std::size_t epoch = curve_.size();
    curve_.push_back({{"epoch", epoch}, {"value", loss.value}, {"policy", loss.policy}});
    progress_.note(
        fmt::format("Epoch {:2} of {}: held-out loss {:.4f} for the value, {:.4f} for the moves",
                    epoch, recipe_.epochs, loss.value, loss.policy));
}

gomoku::WeightsFile Training::result() const {
    gomoku::WeightsFile file = recipe_.start->file();
    file.games = recipe_.refines ? file.games : 0;
    trainer_->writeInto(file);
    return file;
}

}  // namespace pentad::train
