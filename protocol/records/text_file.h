#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pentad::records {

constexpr std::size_t kLargestFile = std::size_t{64} << 20;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// These throw InputError.
std::string readBytes(const std::filesystem::path& path);
void checkIsText(std::string_view text, std::string_view bytes);  // The bytes that it came from.

// The file's text without a byte order mark. Throws InputError.
std::string readTextFile(const std::filesystem::path& path);

// Replaces the file in one step, so that a crash or a full disk leaves the old one or the new one.
// Throws std::runtime_error.
void writeTextFile(const std::filesystem::path& path, std::string_view text);

struct NumberedLine {
    int number;
    std::string_view text;  // Trimmed.
};

// The lines that are not blank, however they end.
std::vector<NumberedLine> filledLines(std::string_view text);

// The line up to its `#`, trimmed. A spreadsheet's error, such as #N/A, stands for lost data and
// starts no comment.
std::string_view withoutComment(std::string_view line);

}  // namespace pentad::records
