#include "tools/train/train.h"

#include <fmt/format.h>

#include <boost/crc.hpp>

#include "brain/gomoku/eval/network_weights.h"
#include "protocol/records/text_file.h"
#include "tools/common/progress.h"
#include "tools/train/trainer.h"

namespace pentad::train {
namespace {

constexpr int kGamesPerHeldOutGame = 20;
constexpr int kCheckpointVersion = 1;

class Training {
public:
    explicit Training(const TrainOptions& options)
        : options_(options), checkpoint_(options.out + ".checkpoint") {
        if (options.refines && !isNetwork())
            throw InputError("--refine is for the network; the tables are always fitted afresh");
        loadGames();
        trainer_ = (isNetwork() ? newNetworkTrainer : newTableTrainer)(games_, options);
    }

    void run() {
        resume();
        if (curve_.empty())
            finishEpoch();
        while (int(curve_.size()) <= options_.epochs) {
            trainer_->runEpoch(int(curve_.size()) - 1);
            finishEpoch();
        }
        records::writeTextFile(options_.out, fileText());
        std::filesystem::remove(checkpoint_);
    }

    void printReport() const {
        if (options_.json)
            fmt::print("{}\n", toText(Json{{"games", gameCount()},
                                           {"positions", trainer_->positions()},
                                           {"held_out_loss", curve_}}));
        else
            fmt::print("Wrote {}, from {} games and {} positions.\n", options_.out, gameCount(),
                       trainer_->positions());
    }

private:
    bool isNetwork() const { return options_.evaluator == gomoku::EvaluatorKind::Network; }
    std::size_t gameCount() const { return games_.training.size() + games_.heldOut.size(); }

    void loadGames() {
        const auto add = [&](const std::string& line) {
            checksum_.process_bytes(line.data(), line.size());
            (gameCount() % kGamesPerHeldOutGame == 1 ? games_.heldOut : games_.training)
                .push_back(PlayedGame::parse(line));
        };
        for (const std::string& file : options_.files)
            Journal::read(
                file, kSelfPlayFormat, [](const Json& /*header*/) {}, add);
        if (games_.heldOut.empty())
            throw InputError("{} games are too few to train on and hold some out", gameCount());
    }

    Json settings() const {
        Json settings{{"format", "pentad-checkpoint"}, {"version", kCheckpointVersion},
                      {"network", isNetwork()},        {"games", checksum_.checksum()},
                      {"epochs", options_.epochs},     {"result-percent", options_.resultPercent},
                      {"seed", options_.seed}};
        if (options_.refines) {
            const gomoku::net::Numbers base = gomoku::net::builtInNumbers();
            boost::crc_32_type checksum;
            checksum.process_bytes(base.data(), base.size_bytes());
            settings["refines"] = checksum.checksum();
        }
        return settings;
    }

    void resume() {
        if (!std::filesystem::exists(checkpoint_))
            return;
        try {
            const Json saved = Json::parse(records::readTextFile(checkpoint_));
            if (saved.at("settings") != settings())
                throw InputError("it is of other games or settings");
            trainer_->restore(saved.at("state"));
            curve_ = saved.at("held_out_loss");
        } catch (const std::exception& error) {
            throw InputError("cannot resume from {}: {}. Delete it to start afresh", checkpoint_,
                             error.what());
        }
        progress_.note(fmt::format("Resuming after epoch {}.", curve_.size() - 1));
    }

    void finishEpoch() {
        const Loss loss = trainer_->heldOutLoss();
        const std::size_t epoch = curve_.size();
        curve_.push_back({{"epoch", epoch}, {"value", loss.value}, {"policy", loss.policy}});
        records::writeTextFile(checkpoint_, toText(Json{{"settings", settings()},
                                                        {"held_out_loss", curve_},
                                                        {"state", trainer_->state()}}));
        progress_.note(fmt::format(
            "Epoch {:2} of {}: held-out loss {:.4f} for the value, {:.4f} for the moves", epoch,
            options_.epochs, loss.value, loss.policy));
    }

    // The build knows the kind of a file by the start of its first line.
    std::string fileText() const {
        constexpr std::size_t kPerLine = 16;
        std::string text = fmt::format(
            "// Pentad {}, written by `pentad train{}` from {} games. The version:\n",
            isNetwork() ? "network" : "tables", options_.refines ? " --refine" : "", gameCount());
        std::size_t written = 0;
        for (const std::int16_t number : trainer_->numbers())
            text += fmt::format("{},{}", number, written++ % kPerLine == 0 ? "\n" : "");
        return text.ends_with('\n') ? text : text + "\n";
    }

    const TrainOptions& options_;
    std::string checkpoint_;
    Games games_;
    boost::crc_32_type checksum_;
    std::unique_ptr<Trainer> trainer_;
    Json curve_ = Json::array();  // From before the first epoch.
    Progress progress_;
};

}  // namespace

int train(const TrainOptions& options) {
    Training training(options);
    training.run();
    training.printReport();
    return 0;
}

}  // namespace pentad::train
