#include "brain/gomoku/board/rule.h"

#include <algorithm>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad::gomoku {
namespace {

struct NamedRule {
    Rule rule;
    std::string_view name;
};

constexpr std::array kNames{
    NamedRule{Rule::Freestyle, "freestyle"}, NamedRule{Rule::Standard, "standard"},
    NamedRule{Rule::Renju, "renju"},         NamedRule{Rule::CaroOverline, "caro-overline"},
    NamedRule{Rule::Caro, "caro"},
};

}  // namespace

Rule ruleFromBits(int bits) {
    if ((bits & int(Rule::Renju)) != 0)
        return Rule::Renju;
    return Rule(bits & int(Rule::Caro));
}

Rule parseRule(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    for (const auto& [rule, name] : kNames)
        if (word == name || parseInteger(word) == int(rule))
            return rule;
    throw InputError(
        "{} is not a rule: use freestyle (0), standard (1), renju (4), caro (9) or "
        "caro-overline (8)",
        excerpt(text));
}

std::string_view ruleName(Rule rule) {
    return std::ranges::find(kNames, rule, &NamedRule::rule)->name;
}

}  // namespace pentad::gomoku
