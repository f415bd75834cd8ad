#pragma once

#include <string>

#include "tools/common/json.h"

// The real executables.
namespace pentad::test {

std::string programCommand(const std::string& name);
std::string brainCommand();
std::string mockCommand(const std::string& behaviour);
std::string pentadCommand(const std::string& arguments);

struct Finished {
    int status;
    std::string output;
    std::string errors;

    Json json() const { return Json::parse(output); }
};

Finished runShell(const std::string& script);

inline Finished runPentad(const std::string& arguments) {
    return runShell(pentadCommand(arguments));
}

// ` --engine 'COMMAND'`
std::string engineFlag(const std::string& command);

}  // namespace pentad::test
