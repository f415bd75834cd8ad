#include "protocol/client/assessment.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "protocol/basics/text.h"

namespace pentad::client {
namespace {

constexpr std::array<std::string_view, 5> kScoreWords{"eval", "ev", "evaluation", "score", "value"};

std::optional<int> parseModest(std::string_view text) {
    const auto number = parseInteger(text);
    return number > -INT32_MAX && number < INT32_MAX ? std::optional(int(*number)) : std::nullopt;
}

}  // namespace

void Assessment::read(std::string_view line) {
    const std::string lowered = lowerCase(line);
    const auto words = split(lowered, " \t|:=,;[]()");
    for (std::size_t i = 1; i < words.size(); ++i) {
        if (std::ranges::count(kScoreWords, words[i - 1]) > 0)
            readScore(words[i]);
        else if (words[i - 1] == "depth")
            if (const auto plies = parseModest(words[i].substr(0, words[i].find_first_of("-/"))))
                depth = plies;
    }
}

void Assessment::readScore(std::string_view text) {
    const std::size_t start = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
    if (const auto number = parseModest(text)) {
        eval = number;
        mate.reset();
    } else if (text.find_first_of("mM") == start) {
        if (const auto plies = parseModest(text.substr(start + 1)); plies > 0) {
            mate = text.starts_with('-') ? -*plies : *plies;
            eval.reset();
        }
    }
}

}  // namespace pentad::client
