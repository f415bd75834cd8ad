#pragma once

#include <string>
#include <string_view>

// Text from a web page or a chat has non-breaking, full-width and other blanks.
namespace pentad::records {

std::string withPlainBlanks(std::string_view text);
std::string_view withoutAnyBlanksAround(std::string_view text);

}  // namespace pentad::records
