#pragma once

#include <string_view>
#include <vector>

namespace pentad::gomoku {

struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

// The project's weights file, and then those that the build was given in PENTAD_WEIGHTS.
std::vector<EmbeddedFile> embeddedFiles();

}  // namespace pentad::gomoku
