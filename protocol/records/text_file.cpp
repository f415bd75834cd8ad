#include "protocol/records/text_file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/records/blanks.h"

namespace pentad::records {

std::string readBytes(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::array<char, 1 << 16> chunk{};
    while (file && text.size() <= kLargestFile) {
        file.read(chunk.data(), chunk.size());
        text.append(chunk.data(), std::size_t(file.gcount()));
    }
    if (text.size() > kLargestFile)
        throw InputError("{}: the file is larger than {} MB", path.string(), kLargestFile >> 20);
    if (!file.eof())
        throw InputError("cannot read {}: {}", path.string(),
                         std::generic_category().message(errno));
    return text;
}

void checkIsText(std::string_view text, std::string_view bytes) {
    if (text.find('\0') == std::string_view::npos)
        return;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        throw InputError("this text is in UTF-16; save it as UTF-8");
    throw InputError("this is a binary file, and Pentad reads only text here");
}

std::string readTextFile(const std::filesystem::path& path) {
    std::string text = readBytes(path);
    try {
        checkIsText(text, text);
    } catch (const InputError& error) {
        throw InputError("{}: {}", path.string(), error.what());
    }
    if (text.starts_with(kByteOrderMark))
        text.erase(0, kByteOrderMark.size());
    return text;
}

void writeTextFile(const std::filesystem::path& path, std::string_view text) {
    std::filesystem::path draft = path;
    draft += ".part";
    std::ofstream file(draft, std::ios::binary);
    file << text;
    file.close();
    if (!file)
        throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
    std::filesystem::rename(draft, path);
}

std::vector<NumberedLine> filledLines(std::string_view text) {
    std::vector<NumberedLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (const auto line = withoutAnyBlanksAround(text.substr(0, end)); !line.empty())
            lines.push_back({number, line});
        text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    }
    return lines;
}

std::string_view withoutComment(std::string_view line) {
    constexpr std::array kErrors{"#N/A",   "#REF!", "#VALUE!", "#DIV/0!",
                                 "#NAME?", "#NUM!", "#NULL!"};
    const std::size_t start = std::min(line.find('#'), line.size());
    const auto isHere = [&](const char* error) { return line.substr(start).starts_with(error); };
    return trimmed(std::ranges::any_of(kErrors, isHere) ? line : line.substr(0, start));
}

}  // namespace pentad::records
