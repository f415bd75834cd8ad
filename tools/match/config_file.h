#pragma once

#include <string>
#include <vector>

namespace pentad::match {

struct ConfigFlag {
    int line;
    std::string name;  // Without the dashes.
    std::string value;
};

// The flags that a config file stands for: `KEY = VALUE` is `--KEY VALUE`, and an `[engine]`
// section is `--engine` with its `command`, then `--with` for each other key. Throws InputError.
std::vector<ConfigFlag> readConfigFile(const std::string& path);

}  // namespace pentad::match
