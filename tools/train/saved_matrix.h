#pragma once

#include <algorithm>
#include <vector>

#include "protocol/basics/input_error.h"
#include "tools/common/json.h"

// Matrices of floats in a checkpoint.
namespace pentad::train {

Json saved(const auto& matrix) {
    return std::vector(matrix.data(), matrix.data() + matrix.size());
}

// `matrix` must have its size already.
void restoreMatrix(const Json& saved, auto& matrix) {
    const auto numbers = saved.get<std::vector<float>>();
    if (std::ssize(numbers) != matrix.size())
        throw InputError("it is for a network of another shape");
    std::ranges::copy(numbers, matrix.data());
}

}  // namespace pentad::train
