#include "protocol/basics/text.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <limits>

#include "protocol/basics/input_error.h"

namespace pentad {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(kBlanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        letter = char(std::tolower(static_cast<unsigned char>(letter)));
    return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const auto end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

FirstWord firstWord(std::string_view line) {
    line = trimmed(line);
    const auto end = std::min(line.find_first_of(kBlanks), line.size());
    return {lowerCase(line.substr(0, end)), trimmed(line.substr(end))};
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    using Range = std::numeric_limits<std::int64_t>;
    text = trimmed(text);
    if (text.starts_with('+'))
        text.remove_prefix(1);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return text.starts_with('-') ? Range::min() : Range::max();
    return value;
}

std::int64_t parseNumber(std::string_view name, std::string_view text, std::int64_t least,
                         std::int64_t most) {
    const auto number = parseInteger(text);
    if (!number || *number < least || *number > most)
        throw InputError("{}: {} is not a whole number from {} to {}", name, excerpt(text), least,
                         most);
    return *number;
}

std::optional<std::vector<int>> parseIntegers(std::string_view text) {
    // Far outside any board, yet small enough that adding two of them cannot overflow.
    constexpr std::int64_t kLargest = 999'999'999;
    std::vector<int> numbers;
    for (const std::string_view piece : split(text, ", \t\r")) {
        const auto number = parseInteger(piece);
        if (!number)
            return std::nullopt;
        numbers.push_back(int(std::clamp(*number, -kLargest, kLargest)));
    }
    return numbers;
}

std::string oneLine(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(
        result, [](unsigned char letter) { return std::iscntrl(letter) != 0; }, ' ');
    return result;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t kLength = 40;
    std::string start(text.substr(0, kLength));
    std::ranges::replace_if(
        start, [](unsigned char letter) { return std::isprint(letter) == 0; }, '?');
    return "'" + start + (text.size() > kLength ? "...'" : "'");
}

}  // namespace pentad
