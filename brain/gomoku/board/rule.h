#pragma once

#include <array>
#include <string_view>

#include "brain/gomoku/board/square.h"

namespace pentad::gomoku {

// The values are those of the protocol's `INFO rule`.
enum class Rule { Freestyle = 0, Standard = 1, Renju = 4, CaroOverline = 8, Caro = 9 };
constexpr std::array<Rule, 5> kRules{Rule::Freestyle, Rule::Standard, Rule::Renju,
                                     Rule::CaroOverline, Rule::Caro};

// Where bits are mixed, renju goes before caro, and caro before exactly five.
Rule ruleFromBits(int bits);

// By name or number; throws InputError.
Rule parseRule(std::string_view text);
std::string_view ruleName(Rule rule);

constexpr bool isCaro(Rule rule) {
    return rule == Rule::Caro || rule == Rule::CaroOverline;
}

constexpr bool hasFouls(Rule rule, Color color) {
    return rule == Rule::Renju && color == Color::Black;
}

// Whether an unbroken row of `length` stones wins; it is `enclosed` if enemies touch both its ends.
constexpr bool rowWins(Rule rule, Color color, int length, bool enclosed) {
    if (length > 5)
        return rule != Rule::Standard && rule != Rule::Caro && !hasFouls(rule, color);
    return length == 5 && !(enclosed && isCaro(rule));
}

}  // namespace pentad::gomoku
