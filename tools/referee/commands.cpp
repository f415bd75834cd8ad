#include "tools/commands.h"

#include <fmt/format.h>

#include "protocol/basics/text.h"
#include "tools/common/flags.h"
#include "tools/referee/puzzle/puzzle_task.h"
#include "tools/referee/queens/queens_task.h"
#include "tools/referee/wumpus/wumpus_task.h"

namespace pentad {
namespace {

void addContestFlags(CLI::App& command, referee::ContestOptions& options,
                     const std::string& algorithms) {
    command.add_option("--algorithm", options.algorithms, algorithms)
        ->type_name("NAME")
        ->delimiter(',')
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    command
        .add_option("--solver", options.solvers,
                    "An outside solver's command line; may be repeated")
        ->type_name("CMD")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    command
        .add_option("--solvers", options.solverFolders,
                    "Every program in this folder or its subfolders, each run in its own folder")
        ->type_name("DIR")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    command
        .add_option("--launcher", options.launcher,
                    "Starts the programs of --solvers; wine starts only the Windows ones")
        ->type_name("CMD");
    command.add_flag("--compare", options.compare,
                     "Put the solvers beside all algorithms, or the chosen ones");
    addNumber(command, "--time-ms", options.time, 1, INT32_MAX,
              "Time for each answer, set-up included (default 60000)");
    addSeedFlag(command, options.seed);
    addCsvFlag(command, options.csv);
}

void addQueens(CLI::App& app) {
    auto [command, options] = addCommand(
        app, "queens", "Place n queens so that none attacks another",
        "pentad referee queens --n 8,50 --runs 10 --compare --solver ./mine", queens::run);
    const auto parseSizes = [](std::string_view text) {
        std::vector<int> sizes;
        for (const std::string_view size : split(text, ", "))
            sizes.push_back(int(parseNumber("--n", size, 1, queens::kMostQueens)));
        if (sizes.empty())
            throw InputError("--n needs a number");
        return sizes;
    };
    addParsed(command, "--n", options.sizes, parseSizes, "Queens (default 8); several with commas")
        ->type_name("N");
    addContestFlags(
        command, options,
        "min-conflicts (default), genetic, or hill-climbing, which is first-choice; its "
        "other kinds are simple, steepest and stochastic");
    addNumber(command, "--runs", options.runs, 1, INT32_MAX,
              "Runs of each, on the seeds from --seed on");
    addNumber(command, "--sideways", options.sideways, 0, INT32_MAX,
              "Level moves in a row for a climber (default 100)");
    addNumber(command, "--restarts", options.restarts, 0, INT64_MAX,
              "The most restarts (default: no limit)");
}

void addChance(CLI::App& command, const std::string& name, auto& value, double most,
               const std::string& help) {
    const auto isChance = [most](std::string& text) {
        double chance = 0;
        return CLI::detail::lexical_cast(text, chance) && chance >= 0 && chance <= most
                   ? ""
                   : fmt::format("{} is not a chance from 0 to {}", excerpt(text), most);
    };
    command.add_option(name, value, help)->type_name("P")->check(CLI::Validator(isChance, ""));
}

void addWumpus(CLI::App& app) {
    auto [command, options] =
        addCommand(app, "wumpus", "Hunt for gold in caves with pits and a wumpus",
                   "pentad referee wumpus --worlds 100000 --risk 0", wumpus::run);
    addNumber(command, "--worlds", options.worlds, 1, INT32_MAX,
              "Caves to visit (default 1000; 1 with --cave, --trace or --play)");
    addNumber(command, "--size", options.setting.side, 2, wumpus::kLargestSide,
              "The side of a cave (default 4)");
    addChance(command, "--pits", options.setting.pitChance, 0.99,
              "A square's chance to be a pit (default 0.2)");
    command.add_option("--cave", options.caveFile, "Visit the cave in this file")
        ->type_name("FILE")
        ->excludes("--size");
    addChance(command, "--risk", options.risk, 1,
              "The largest chance of death to accept for a step (default 0.2; 0 beyond 4x4)");
    addContestFlags(command, options, "look-ahead (default) or greedy");
    command.add_flag("--trace", options.trace, "Show each step, with the chances of death");
    command.add_flag("--play", options.play, "Play yourself")
        ->excludes("--algorithm", "--solver", "--solvers", "--compare");
}

void addPuzzle(CLI::App& app) {
    auto [command, options] =
        addCommand(app, "puzzle", "Slide tiles from a start to a goal",
                   "pentad referee puzzle --start 283164705 --goal 123804765", puzzle::run);
    addParsed(command, "--start", options.start, puzzle::parseTiles,
              "Row by row, with commas on 4x4; the blank is 0, x or _")
        ->type_name("TILES");
    addParsed(command, "--goal", options.goal, puzzle::parseTiles,
              "Default: in order, the blank last")
        ->type_name("TILES");
    addNumber(command, "--width", options.width, 2, puzzle::kLargestSide,
              "For a board that is not square");
    command
        .add_option("--file", options.file,
                    "Many starts, one a line, each perhaps with its optimal length")
        ->type_name("FILE");
    addNumber(command, "--random", options.randomBoards, 1, 1'000'000,
              "This many random solvable starts");
    addContestFlags(command, options,
                    fmt::format("{} (default)", fmt::join(puzzle::kAlgorithms, ", ")));
    addNumber(command, "--memory-mb", options.memoryMb, 1, 1 << 20,
              "For a search that keeps its nodes (default 1024)");
}

}  // namespace

void addRefereeCommands(CLI::App& app) {
    CLI::App& referee = *app.add_subcommand(
        "referee", "Run and judge solvers of Queens, Wumpus and the sliding puzzle");
    referee.require_subcommand(1);
    referee.footer("Example:\n  pentad referee queens --n 8");
    addQueens(referee);
    addWumpus(referee);
    addPuzzle(referee);
}

}  // namespace pentad
