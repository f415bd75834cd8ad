#include "tools/commands.h"

#include "tools/board/play.h"
#include "tools/board/serve.h"
#include "tools/board/thinker.h"
#include "tools/common/flags.h"

namespace pentad {
namespace {

void addServe(CLI::App& app) {
    auto [command, options] = addCommand(
        app, "serve", "Play and analyse in the browser",
        "pentad serve --engine \"ssh host pbrain-pentad\" --matches results", board::serve);
    addNumber(command, "--port", options.port, 0, UINT16_MAX,
              "On 127.0.0.1 (default 8155; 0 takes any that is free)");
    command
        .add_option("--engine", options.engines,
                    "An engine's command line, to offer as a player; may be repeated")
        ->type_name("CMD")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    command.add_option("--matches", options.matches, "A folder from pentad match --out, to show")
        ->type_name("DIR");
}

void addPlay(CLI::App& app) {
    auto [command, options] =
        addCommand(app, "play", "Play against Pentad in the terminal",
                   "pentad play --rule renju --color white --level 7", board::play);
    command.add_option("position", options.position, "Moves or a game file to go on from");
    addVariantFlags(command, options.variant);
    addGameFlags(command, options.variant);
    command.add_option("--color", options.color, "Yours (default black); both is for two people")
        ->transform(CLI::IsMember({"black", "white", "random", "both"}, CLI::ignore_case));
    addNumber(command, "--level", options.level, 1, gomocup::kFullStrength,
              "From 1 to 10, which is full strength (default 5)");
    addNumber(command, "--time-ms", options.time, 0, INT32_MAX,
              "Pentad's time for a move or a hint (default 2000)");
    addNumber(command, "--seed", options.seed, 0, INT64_MAX,
              "Seed of the random choices (default: the clock)");
}

}  // namespace

void addBoardCommands(CLI::App& app) {
    addServe(app);
    addPlay(app);
}

}  // namespace pentad
