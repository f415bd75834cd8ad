#include "tests/support/programs.h"

#include "protocol/client/child_process.h"
#include "tests/support/files.h"

namespace pentad::test {

std::string programCommand(const std::string& name) {
    return "\"" PENTAD_BIN "/" + name + "\"";
}

std::string brainCommand() {
    return programCommand("pbrain-pentad");
}

std::string mockCommand(const std::string& behaviour) {
    return programCommand("mock_brain") + " " + behaviour;
}

std::string pentadCommand(const std::string& arguments) {
    return programCommand("pentad") + " " + arguments;
}

std::string engineFlag(const std::string& command) {
    return " --engine '" + command + "'";
}

Finished runShell(const std::string& script) {
    const Scratch scratch;
    const std::string redirected =
        fmt::format("exec >'{}' 2>'{}'\n{}", scratch.path("out"), scratch.path("err"), script);
    client::ChildProcess shell({"bash '" + scratch.write("script", redirected) + "'"});
    const auto status = shell.waitForExit(SteadyClock::now() + std::chrono::minutes(4));
    return {status.value_or(-1), scratch.read("out"), scratch.read("err")};
}

}  // namespace pentad::test
