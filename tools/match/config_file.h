#pragma once

#include <functional>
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
// `isSetting` tells a first line that lacks its `=` from a title.
std::vector<ConfigFlag> readConfigFile(const std::string& path,
                                       const std::function<bool(const std::string&)>& isSetting);

}  // namespace pentad::match
