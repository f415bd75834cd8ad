#include "tools/commands.h"

#include "tools/analysis/analyze.h"
#include "tools/analysis/bench.h"
#include "tools/common/flags.h"

namespace pentad {
namespace {

void addAnalyze(CLI::App& app) {
    auto [command, options] =
        addCommand(app, "analyze", "Find the best moves in a position",
                   "pentad analyze h8i9j8 --rule renju --lines 3", analysis::analyze);
    command.add_option("position", options.position, "Moves such as h8i9, or a game file")
        ->required();
    addVariantFlags(command, options.variant);
    addNumber(command, "--time-ms", options.time, 1, INT32_MAX, "Time to think (default 3000)");
    addNumber(command, "--depth", options.depth, 1, 99, "Stop at this depth instead");
    addNumber(command, "--nodes", options.nodes, 1, std::int64_t{1} << 50,
              "Stop after this many nodes instead");
    addNumber(command, "--lines", options.lines, 1, gomoku::kLargestArea, "Show the N best moves");
    addNumber(command, "--threads", options.threads, 1, 1024, "Threads to search with (default 1)");
}

void addBench(CLI::App& app) {
    auto [command, options] =
        addCommand(app, "bench", "Count the nodes of a fixed search, and time it",
                   "pentad bench --json", analysis::bench);
    addNumber(command, "--depth", options.depth, 1, 99, "Depth of each search (default 18)");
    command.add_flag("--portable", options.portable, "Do not use vector instructions");
}

}  // namespace

void addAnalysisCommands(CLI::App& app) {
    addAnalyze(app);
    addBench(app);
}

}  // namespace pentad
