#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pentad {

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);

// The non-empty pieces of `text` between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

struct FirstWord {
    std::string word;  // In lower case.
    std::string_view rest;
};
FirstWord firstWord(std::string_view line);

// A number too large for the type comes back as the nearest one that fits.
std::optional<std::int64_t> parseInteger(std::string_view text);

// For a setting called `name`. Throws InputError.
std::int64_t parseNumber(std::string_view name, std::string_view text, std::int64_t least,
                         std::int64_t most);

// Whole numbers between commas or blanks; nothing if any piece is not one.
std::optional<std::vector<int>> parseIntegers(std::string_view text);

// Somebody's text, made fit for one line: control characters become blanks.
std::string oneLine(std::string_view text);

// The start of somebody's text, in quotes and in plain ASCII, for an error message.
std::string excerpt(std::string_view text);

}  // namespace pentad
