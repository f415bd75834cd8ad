#include "protocol/records/blanks.h"

#include <algorithm>
#include <array>

namespace pentad::records {
namespace {

constexpr std::array<std::string_view, 12> kUnicodeBlanks{" ",      "\t",     "\u00A0", "\u2002",
                                                          "\u2003", "\u2007", "\u2009", "\u200A",
                                                          "\u200B", "\u202F", "\u3000", "\uFEFF"};

// Zero if there is none.
std::size_t lengthOfBlankAtStart(std::string_view text) {
    for (const std::string_view blank : kUnicodeBlanks)
        if (text.starts_with(blank))
            return blank.size();
    return 0;
}

}  // namespace

std::string withPlainBlanks(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const bool isAscii = static_cast<unsigned char>(text.front()) < 128;
        const std::size_t blank = isAscii ? 0 : lengthOfBlankAtStart(text);
        plain += blank > 0 ? ' ' : text.front();
        text.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    return plain;
}

std::string_view withoutAnyBlanksAround(std::string_view text) {
    while (const std::size_t blank = lengthOfBlankAtStart(text))
        text.remove_prefix(blank);
    const auto endsText = [&](std::string_view blank) { return text.ends_with(blank); };
    while (std::ranges::any_of(kUnicodeBlanks, endsText))
        text.remove_suffix(std::ranges::find_if(kUnicodeBlanks, endsText)->size());
    return text;
}

}  // namespace pentad::records
