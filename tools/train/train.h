#pragma once

#include <string>
#include <vector>

#include "tools/train/trainer.h"

namespace pentad::train {

struct TrainOptions {
    std::vector<std::string> files;
    std::string out;
    Recipe recipe;
    bool json = false;
};

int train(const TrainOptions& options);

}  // namespace pentad::train
