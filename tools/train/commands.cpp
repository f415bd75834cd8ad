#include "tools/commands.h"

#include "tools/common/flags.h"
#include "tools/train/selfplay.h"
#include "tools/train/train.h"

namespace pentad {
namespace {

void addSelfPlay(CLI::App& app) {
    auto [command, options] = addCommand(
        app, "selfplay", "Play Pentad against itself, for training; run it again to resume",
        "pentad selfplay --games 20000 --out games/first.txt", train::selfPlay);
    command.add_option("--out", options.out, "The file that gets the games")->required();
    addVariantFlags(command, options.variant);
    command.get_option("--rule")->description("Play only this rule (default: a mix of all)");
    command.get_option("--size")->description("Play only this size (default: 15, and some 20)");
    addNumber(command, "--games", options.games, 1, INT32_MAX, "Games in all (default 1000)");
    addNumber(command, "--nodes", options.nodes, 500, INT32_MAX, "Nodes a move (default 5000)");
    addNumber(command, "--threads", options.threads, 1, 1024,
              "Games at a time (default: all cores)");
    addSeedFlag(command, options.seed);
    addShardFlag(command, options.shard);
}

void addTrain(CLI::App& app) {
    auto [command, options] = addCommand(
        app, "train", "Fit the network or the tables to self-play games; run it again to resume",
        "pentad train games/*.txt --out network.txt", train::train);
    command.add_option("games", options.files, "Files from pentad selfplay")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    command.add_option("--out", options.out, "The file that gets the weights")->required();
    addNumber(command, "--epochs", options.epochs, 0, 1000, "Passes over the games (default 5)");
    addNumber(command, "--result-percent", options.resultPercent, 0, 100,
              "Share of the game's result in the target, beside the search's score (default 20)");
    addEvaluatorFlag(command, options.evaluator);
    command.add_flag("--refine", options.refines,
                     "Start from the built-in network, not from random numbers");
    addNumber(command, "--threads", options.threads, 1, 256,
              "For the network (default: all cores)");
    addSeedFlag(command, options.seed);
}

}  // namespace

void addTrainingCommands(CLI::App& app) {
    addSelfPlay(app);
    addTrain(app);
}

}  // namespace pentad
