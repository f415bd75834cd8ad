#include "brain/gomoku/eval/weights.h"

#include <fstream>

#include "brain/gomoku/eval/embedded_files.h"
#include "protocol/basics/input_error.h"

namespace pentad::gomoku {
namespace {

constexpr std::uintmax_t kLargestFile = 16 << 20;

void readNamed(std::string_view name, std::string_view bytes, WeightsFile& file) {
    try {
        file.read(bytes);
    } catch (const InputError& error) {
        throw InputError("{}: {}", name, error.what());
    }
}

}  // namespace

Weights::Weights(WeightsFile file)
    : file_(std::move(file)),
      name_(fmt::format("{:08x}", file_.checksum() >> 32)),
      network_(net::Model::make(file_.shape, file_.network)) {}

const SharedWeights& Weights::builtIn() {
    static const SharedWeights weights = [] {
        WeightsFile file;
        for (const auto& [name, bytes] : embeddedFiles())
            readNamed(name, bytes, file);
        return std::make_shared<const Weights>(std::move(file));
    }();
    return weights;
}

SharedWeights Weights::load(const std::filesystem::path& path) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        throw InputError("cannot read the weights {}: {}", path.string(), error.message());
    if (size > kLargestFile)
        throw InputError("{}: this is too large to be a Pentad weights file", path.string());
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::streamsize(size)))
        throw InputError("cannot read the weights {}", path.string());
    WeightsFile file = builtIn()->file();
    readNamed(path.string(), bytes, file);
    return std::make_shared<const Weights>(std::move(file));
}

}  // namespace pentad::gomoku
