#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/client/child_process.h"

// The programs that other people have handed in.
namespace pentad::client {

struct Entry {
    std::string name;  // Its subfolder's, or its file's; more of its path where that is ambiguous.
    std::string path;  // Within the folder.
    Launch launch;     // In its own folder.
};

struct Entries {
    std::vector<Entry> programs;  // In the order of their paths.
    std::vector<std::string> warnings;
};

// Every program under `folder` whose name starts with `prefix`. The launcher may be empty. Wine
// starts only the Windows programs, and any other launcher starts them all. Throws InputError.
Entries findEntries(const std::string& folder, std::string_view prefix,
                    const std::string& launcher);

// For a program that could not be started: `; ...` if a launcher may help, or nothing.
std::string launcherAdvice(const Launch& launch);

// The script or brain that an interpreter or launcher is given, or else the command's first word,
// without folders and extension.
std::string programName(const Launch& launch);

}  // namespace pentad::client
