#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pentad::train {

struct TrainOptions {
    std::vector<std::string> files;
    std::string out;
    int epochs = 12;
    int resultPercent = 30;
    std::uint64_t seed = 1;
    bool json = false;
};

int train(const TrainOptions& options);

}  // namespace pentad::train
