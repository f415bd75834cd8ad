#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pentad::records {

struct Decoded {
    std::string text;  // In UTF-8. U+FFFD stands for each byte that made no sense.
    bool isWhole;
};

// Nothing if the system does not know the encoding.
std::optional<Decoded> decode(std::string_view bytes, std::string_view encoding);

}  // namespace pentad::records
