#include "tools/commands.h"

#include "tools/check/check.h"
#include "tools/common/flags.h"

namespace pentad {

void addCheckCommand(CLI::App& app) {
    auto [command, options] =
        addCommand(app, "check", "Test a brain against the protocol, the rules and the managers",
                   "pentad check ./pbrain-mine", match::check);
    command.add_option("command", options.command, "The brain's command line, as one argument")
        ->required();
}

}  // namespace pentad
