#pragma once

#include <string>
#include <string_view>
#include <vector>

// Other people's text, made fit to store and to show.
namespace pentad::match {

// One line of UTF-8. If the text is in another character set, such as GBK, and `encoding` does
// not name it, its bytes above ASCII become `%CE%E5`, so that different names stay different.
std::string storable(std::string_view text, const std::string& encoding = "");

// At most `bytes` long, with `...` for what is cut.
std::string shortened(std::string text, std::size_t bytes);

// `name`, or `name 2` and so on if that is taken.
std::string unusedName(const std::string& name, const std::vector<std::string>& taken);

constexpr std::size_t kTerminalWidth = 100;

// Broken into lines that fit the terminal, all but the first indented.
std::string wrapped(std::string_view line);

}  // namespace pentad::match
