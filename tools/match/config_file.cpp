#include "tools/match/config_file.h"

#include <algorithm>
#include <optional>

#include "protocol/basics/text.h"
#include "protocol/records/blanks.h"
#include "protocol/records/game_record.h"
#include "protocol/records/text_file.h"
#include "tools/common/game_files.h"

namespace pentad::match {
namespace {

using records::LineError;
using records::withoutAnyBlanksAround;

constexpr int kVersion = 1;

// In a name, a path or a command, only a `#` that stands alone outside quotes starts a comment.
std::string_view withoutComment(std::string_view value, bool isFreeText) {
    const auto isBlankAt = [&](std::size_t at) {
        return at >= value.size() || value[at] == ' ' || value[at] == '\t';
    };
    char quote = 0;
    for (std::size_t at = 0; at < value.size(); ++at) {
        const char letter = value[at];
        if (letter == quote)
            quote = 0;
        else if (quote == 0 && (letter == '"' || letter == '\'') &&
                 value.find(letter, at + 1) != std::string_view::npos)
            quote = letter;
        else if (quote == 0 && letter == '#' &&
                 (!isFreeText || (at > 0 && isBlankAt(at - 1) && isBlankAt(at + 1))))
            return withoutAnyBlanksAround(value.substr(0, at));
    }
    return value;
}

bool takesFreeText(std::string_view key) {
    constexpr std::array<std::string_view, 10> kKeys{"command", "dir",      "engine", "engines",
                                                     "info",    "launcher", "name",   "openings",
                                                     "out",     "with"};
    return std::ranges::count(kKeys, key.substr(0, key.find('.'))) > 0;
}

class ConfigParser {
public:
    ConfigParser(const std::string& path, const std::function<bool(const std::string&)>& isSetting)
        : path_(path), isSetting_(isSetting) {}

    std::vector<ConfigFlag> parse(std::string_view text) {
        bool isFirst = true;
        for (const auto& [number, line] : records::filledLines(text)) {
            if (line.starts_with('#') || line.starts_with(';'))
                continue;
            const auto sign = line.find('=');
            if (line.starts_with('['))
                openSection(number, withoutComment(line, false));
            else if (sign != std::string_view::npos)
                assign(number, lowerCase(withoutAnyBlanksAround(line.substr(0, sign))),
                       withoutAnyBlanksAround(line.substr(sign + 1)));
            else if (isFirst && !looksLikeSetting(line))
                warn(
                    fmt::format("{}: line {}, {}, is passed over as a title; a # before it says so",
                                path_, number, excerpt(line)));
            else
                throw LineError(number, excerpt(line) + " is not of the form KEY = VALUE");
            isFirst = false;
        }
        for (const ConfigFlag& flag : flags_)
            if (flag.name == "engine" && flag.value.empty())
                throw LineError(flag.line, "this engine has no command");
        return std::move(flags_);
    }

private:
    // Such as `rule renju` or `games: 10`.
    bool looksLikeSetting(std::string_view line) const {
        const std::string plain = lowerCase(records::withPlainBlanks(withoutComment(line, false)));
        const auto words = split(plain, " \t:,;");
        if (words.empty() || words.size() > 2)
            return false;
        std::string key(words.front());
        std::ranges::replace(key, '_', '-');
        return key == "version" || key.starts_with("info.") || isSetting_(key);
    }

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
        value = withoutComment(value, takesFreeText(key));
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

    const std::string& path_;
    const std::function<bool(const std::string&)>& isSetting_;
    std::vector<ConfigFlag> flags_;
    std::optional<std::size_t> engine_;
};

}  // namespace

std::vector<ConfigFlag> readConfigFile(const std::string& path,
                                       const std::function<bool(const std::string&)>& isSetting) {
    try {
        return ConfigParser(path, isSetting).parse(records::readTextFile(path));
    } catch (const LineError& error) {
        throw InputError("{}, {}", path, error.what());
    }
}

}  // namespace pentad::match
