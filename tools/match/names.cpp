#include "tools/match/names.h"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/basics/text.h"
#include "protocol/records/encoding.h"

namespace pentad::match {
namespace {

// The longest start that does not end within a character.
std::size_t wholeCharacters(std::string_view text, std::size_t bytes) {
    const std::size_t least = bytes - 3;
    while (bytes > least && (text[bytes] & 0xC0) == 0x80)
        --bytes;
    return bytes;
}

}  // namespace

std::string storable(std::string_view text, const std::string& encoding) {
    const std::string line = oneLine(text);
    for (const std::string_view set : {"UTF-8", encoding.c_str()})
        if (const auto decoded = set.empty() ? std::nullopt : records::decode(line, set);
            decoded && decoded->isWhole)
            return decoded->text;
    std::string escaped;
    for (const unsigned char byte : line)
        escaped += byte < 0x80 ? std::string(1, char(byte)) : fmt::format("%{:02X}", byte);
    return escaped;
}

std::string shortened(std::string text, std::size_t bytes) {
    constexpr std::string_view kDots = "...";
    if (text.size() > bytes)
        text.replace(wholeCharacters(text, bytes - kDots.size()), std::string::npos, kDots);
    return text;
}

std::string unusedName(const std::string& name, const std::vector<std::string>& taken) {
    std::string unused = name;
    for (int number = 2; std::ranges::count(taken, unused) > 0; ++number)
        unused = fmt::format("{} {}", name, number);
    return unused;
}

std::string wrapped(std::string_view line) {
    constexpr std::string_view kIndent = "    ";
    std::string text;
    for (std::size_t room = kTerminalWidth; line.size() > room;
         room = kTerminalWidth - kIndent.size()) {
        const std::size_t blank = line.rfind(' ', room);
        const std::size_t end =
            blank != std::string_view::npos && blank > 0 ? blank : wholeCharacters(line, room);
        text += fmt::format("{}\n{}", line.substr(0, end), kIndent);
        line = trimmed(line.substr(end));
    }
    return text.append(line);
}

}  // namespace pentad::match
