#include "tools/match/config_file.h"

#include <algorithm>
#include <optional>

#include "protocol/records/game_record.h"
#include "protocol/records/text_file.h"
#include "protocol/text.h"

namespace pentad::match {
namespace {

using records::LineError;

constexpr int kVersion = 1;

class ConfigParser {
public:
    std::vector<ConfigFlag> parse(std::string_view text) {
        bool isFirst = true;
        for (const auto& [number, line] : records::filledLines(text)) {
            if (line.starts_with('#') || line.starts_with(';'))
                continue;
            const auto sign = line.find('=');
            if (line.starts_with('['))
                openSection(number, line);
            else if (sign != std::string_view::npos)
                assign(number, lowerCase(trimmed(line.substr(0, sign))),
                       trimmed(line.substr(sign + 1)));
            else if (!isFirst)  // The first line may be a title.
                throw LineError(number, excerpt(line) + " is not of the form KEY = VALUE");
            isFirst = false;
        }
        for (const ConfigFlag& flag : flags_)
            if (flag.name == "engine" && flag.value.empty())
                throw LineError(flag.line, "this engine has no command");
        return std::move(flags_);
    }

private:
    void openSection(int number, std::string_view line) {
        if (lowerCase(line) != "[engine]")
            throw LineError(number, excerpt(line) + " is not a section: there is only [engine]");
        engine_ = flags_.size();
        flags_.push_back({number, "engine", ""});
    }

    void assign(int number, std::string key, std::string_view value) {
        const bool isInfo = key.starts_with("info.");
        if (!isInfo)
            std::ranges::replace(key, '_', '-');
        // One pair of quotes may enclose a value. In a command they already keep a word together.
        if (key != "command" && key != "engine" && value.size() >= 2 && value.starts_with('"') &&
            value.find('"', 1) == value.size() - 1)
            value = value.substr(1, value.size() - 2);

        if (key == "version") {
            if (parseInteger(value) != kVersion)
                throw LineError(number, fmt::format("this Pentad reads version {}, not {}",
                                                    kVersion, excerpt(value)));
        } else if (engine_ && key == "command") {
            flags_[*engine_].value = value;
        } else if (engine_) {
            flags_.push_back({number, "with", fmt::format("{}={}", key, value)});
        } else if (isInfo) {
            flags_.push_back(
                {number, "info", fmt::format("{}={}", key.substr(key.find('.') + 1), value)});
        } else {
            flags_.push_back({number, key, std::string(value)});
        }
    }

    std::vector<ConfigFlag> flags_;
    std::optional<std::size_t> engine_;
};

}  // namespace

std::vector<ConfigFlag> readConfigFile(const std::string& path) {
    try {
        return ConfigParser().parse(records::readTextFile(path));
    } catch (const LineError& error) {
        throw InputError("{}, {}", path, error.what());
    }
}

}  // namespace pentad::match
