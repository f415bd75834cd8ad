#include "brain/gomoku/eval/weights.h"

#include <cstring>
#include <iterator>

namespace pentad::gomoku {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file decides the length.
constexpr std::int16_t kFile[] = {
#include PENTAD_TABLES
};
static_assert(kFile[0] == kWeightsVersion, "The tables file is of another version.");
static_assert(std::size(kFile) == 1 + kWeightCount, "The tables file has the wrong length.");

}  // namespace

const Weights& builtInWeights() {
    static const Weights weights = [] {
        Weights copy{};
        std::memcpy(copy.data(), &kFile[1], sizeof(copy));
        return copy;
    }();
    return weights;
}

}  // namespace pentad::gomoku
