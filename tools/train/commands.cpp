#include "tools/commands.h"

#include "tools/common/flags.h"
#include "tools/train/learn.h"
#include "tools/train/train.h"

namespace pentad {
namespace {

void addPlayingFlags(CLI::App& command, train::SelfPlayOptions& options) {
    addVariantFlags(command, options.variant);
    command.get_option("--rule")->description("Play only this rule (default: a mix of all)");
    command.get_option("--size")->description("Play only this size (default: 15, and some 20)");
    addNumber(command, "--nodes", options.nodes, 500, INT32_MAX,
              fmt::format("Nodes for a usual move (default {})", options.nodes));
    addNumber(command, "--threads", options.threads, 1, 1024, "Threads (default: all cores)");
    addWeightsFlag(command, options.weights);
    addSeedFlag(command, options.seed);
}

void addSelfPlay(CLI::App& app) {
    auto [command, options] = addCommand(
        app, "selfplay", "Play Pentad against itself, for training; run it again to resume",
        "pentad selfplay --games 20000 --out games/first.txt", train::selfPlay);
    command.add_option("--out", options.out, "The file that gets the games")->required();
    addNumber(command, "--games", options.games, 1, INT32_MAX, "Games in all (default 1000)");
    addPlayingFlags(command, options);
    addShardFlag(command, options.shard);
}

std::string shapeNames() {
    std::string names;
    for (const auto& [name, shape] : gomoku::net::kShapes)
        names += fmt::format("{}{}", names.empty() ? "" : ", ", name);
    return names;
}

gomoku::net::Shape parseShape(std::string_view text) {
    for (const auto& [name, shape] : gomoku::net::kShapes)
        if (name == lowerCase(text))
            return shape;
    throw InputError("{} is not a shape: use one of {}", excerpt(text), shapeNames());
}

void addTrain(CLI::App& app) {
    auto [command, options] = addCommand(
        app, "train", "Fit the network or the tables to self-play games; run it again to resume",
        "pentad train games/*.txt --refine --out new.bin", train::train);
    train::Recipe& recipe = options.recipe;
    command.add_option("games", options.files, "Files from pentad selfplay")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    command.add_option("--out", options.out, "The file that gets the weights")->required();
    addNumber(command, "--epochs", recipe.epochs, 0, 1000, "Passes over the games (default 5)");
    addNumber(command, "--result-percent", recipe.resultPercent, 0, 100,
              "Share of the game's result in the target, beside the searches' scores (default 20)");
    addEvaluatorFlag(command, recipe.evaluator);
    addWeightsFlag(command, recipe.start);
    command.add_flag("--refine", recipe.refines,
                     "Start from the network of the weights, not from random numbers");
    addParsed(command, "--shape", recipe.shape, parseShape,
              shapeNames() + " (default: that of the weights)")
        ->type_name("NAME");
    addNumber(command, "--threads", recipe.threads, 1, 256, "Threads (default: all cores)");
    addSeedFlag(command, recipe.seed);
}

void addLearn(CLI::App& app) {
    auto [command, options] = addCommand(
        app, "learn", "Make Pentad stronger: play, train, test and promote; run it again to resume",
        "pentad learn --dir school --hours 8", train::learn);
    command.add_option("--dir", options.dir, "The folder for the games, networks and results")
        ->required()
        ->type_name("DIR");
    command.add_option("--hours", options.hours, "Stop after this long (default: never)")
        ->check(CLI::PositiveNumber)
        ->type_name("H");
    addNumber(command, "--generations", options.generations, 0, 1'000'000,
              "Stop when the folder has this many");
    addNumber(command, "--games", options.selfPlay.games, 10, INT32_MAX,
              "New games for each generation (default 20000)");
    addNumber(command, "--window", options.window, 10, INT32_MAX,
              "The latest games that a generation learns from (default 100000)");
    addNumber(command, "--epochs", options.epochs, 1, 1000, "Passes over those (default 1)");
    addNumber(command, "--match-games", options.matchGames, 4, INT32_MAX,
              "Games of a new network against the best so far (default 1000)");
    addPlayingFlags(command, options.selfPlay);
    command.get_option("--weights")->description("The weights that a new folder starts with");
}

}  // namespace

void addTrainingCommands(CLI::App& app) {
    addSelfPlay(app);
    addTrain(app);
    addLearn(app);
}

}  // namespace pentad
