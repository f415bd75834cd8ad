#pragma once

#include "tests/support/files.h"
#include "tests/support/programs.h"

namespace pentad::test {

inline std::string mock(const std::string& behaviour = "plain") {
    return engineFlag(mockCommand(behaviour));
}

// An executable shell script. Returns its path.
inline std::string writeProgram(const Scratch& scratch, const std::string& name,
                                const std::string& script) {
    namespace fs = std::filesystem;
    fs::create_directories(fs::path(scratch.path(name)).parent_path());
    fs::permissions(scratch.write(name, "#!/bin/sh\n" + script), fs::perms::owner_all);
    return scratch.path(name);
}

}  // namespace pentad::test
