#pragma once

#include <filesystem>

#include "tools/common/progress.h"
#include "tools/train/game_files.h"
#include "tools/train/trainer.h"

namespace pentad::train {

// One fit from start to finish. It streams the games from disk, a portion at a time, and keeps a
// checkpoint after each.
class Training {
public:
    // Uses the `window` games that were added last. `files` and `progress` must outlive it.
    Training(const GameFiles& files, std::size_t window, Recipe recipe,
             std::filesystem::path checkpoint, Progress& progress);
    Training(const Training&) = delete;
    Training& operator=(const Training&) = delete;

    // Goes on from the checkpoint, if there is one. Throws InputError if it is of another fit.
    void resume();

    bool isFinished() const { return int(curve_.size()) > recipe_.epochs; }
    void advance();

    // The count of games is still that of the weights that it started from; 0 if it started afresh.
    gomoku::WeightsFile result() const;

    std::int64_t positions() const { return positions_; }
    const Json& heldOutLoss() const { return curve_; }  // From before the first epoch.

private:
    bool isNetwork() const { return recipe_.evaluator == gomoku::EvaluatorKind::Network; }
    Json settings(int version) const;
    Portion nextPortion() const;
    void finishEpoch();

    const GameFiles& files_;
    Recipe recipe_;
    std::filesystem::path checkpoint_;
    Progress& progress_;
    std::vector<GameFiles::Place> training_;
    Portion heldOut_;
    std::int64_t positions_ = 0;
    std::int64_t portionsPerEpoch_ = 1;
    std::unique_ptr<Trainer> trainer_;

    std::int64_t portionsDone_ = 0;
    Json curve_ = Json::array();
};

}  // namespace pentad::train
