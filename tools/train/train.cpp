#include "tools/train/train.h"

#include <fmt/format.h>

#include "protocol/records/text_file.h"
#include "tools/train/training.h"

namespace pentad::train {
namespace {

// Games take hours to play, so nothing is overwritten that is not a file of weights itself.
void checkMayWrite(const std::string& path) {
    std::error_code missing;
    if (!std::filesystem::exists(path) || std::filesystem::file_size(path, missing) == 0)
        return;
    try {
        gomoku::Weights::load(path);
    } catch (const InputError&) {
        throw InputError("--out: {} exists and holds no weights, so it is not overwritten", path);
    }
}

}  // namespace

int train(const TrainOptions& options) {
    const Recipe& recipe = options.recipe;
    if ((recipe.refines || recipe.shape) && recipe.evaluator != gomoku::EvaluatorKind::Network)
        throw InputError("--{} is for the network; the tables are always fitted afresh",
                         recipe.refines ? "refine" : "shape");
    checkMayWrite(options.out);
    GameFiles files;
    for (const std::string& file : options.files)
        files.add(file);
    const std::size_t games = files.places().size();

    Progress progress;
    const std::string checkpoint = options.out + ".checkpoint";
    Training training(files, games, recipe, checkpoint, progress);
    training.resume();
    while (!training.isFinished())
        training.advance();
    gomoku::WeightsFile result = training.result();
    result.games += std::int64_t(games);
    records::writeTextFile(options.out, result.bytes());
    std::filesystem::remove(checkpoint);

    if (options.json)
        fmt::print("{}\n", toText(Json{{"games", games},
                                       {"positions", training.positions()},
                                       {"held_out_loss", training.heldOutLoss()}}));
    else
        fmt::print("Wrote {}, from {} games and {} positions.\n", options.out, games,
                   training.positions());
    return 0;
}

}  // namespace pentad::train
