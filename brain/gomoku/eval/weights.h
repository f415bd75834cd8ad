#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "brain/gomoku/eval/network.h"
#include "brain/gomoku/eval/weights_file.h"

namespace pentad::gomoku {

class Weights;
using SharedWeights = std::shared_ptr<const Weights>;

// All that Pentad has learnt, ready to play with. Any number of threads may share it.
class Weights {
public:
    explicit Weights(WeightsFile file);

    static const SharedWeights& builtIn();

    // Throws an InputError that names the file. One of version 1 holds only the network or only the
    // tables, and is completed by the built-in weights.
    static SharedWeights load(const std::filesystem::path& path);

    // Eight digits of the checksum.
    const std::string& name() const { return name_; }

    const WeightsFile& file() const { return file_; }
    const TableWeights& tables() const { return file_.tables; }
    const net::Model& network() const { return *network_; }

private:
    WeightsFile file_;
    std::string name_;
    std::unique_ptr<const net::Model> network_;
};

}  // namespace pentad::gomoku
