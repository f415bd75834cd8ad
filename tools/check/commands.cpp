#include "tools/commands.h"

#include "tools/check/check.h"
#include "tools/common/flags.h"

namespace pentad {

void addCheckCommand(CLI::App& app) {
    auto [command, options] =
        addCommand(app, "check", "Test a brain against the protocol, the rules and the managers",
                   "pentad check ./pbrain-mine", conformance::check);
    command.add_option("command", options.command, "The brain's command line, as one argument")
        ->required();
    addNumber(command, "--tolerance-ms", options.tolerance, 0, 600'000,
              "How late an answer or exit may be, on a busy machine (default 0)");
}

}  // namespace pentad
