#pragma once

#include <string_view>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad::gomoku {

enum class EvaluatorKind { Network, Tables };

inline EvaluatorKind parseEvaluatorKind(std::string_view name) {
    if (lowerCase(name) == "network")
        return EvaluatorKind::Network;
    if (lowerCase(name) == "tables")
        return EvaluatorKind::Tables;
    throw InputError("{} is not an evaluator: use network or tables", excerpt(name));
}

}  // namespace pentad::gomoku
