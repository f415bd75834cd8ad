#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "protocol/records/notation.h"

namespace pentad {

using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8, as engines' names may hold, are replaced.
inline std::string toText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <typename Value>
Json valueOrNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

inline Json cellNames(std::span<const Cell> cells) {
    Json names = Json::array();
    for (const Cell cell : cells)
        names.push_back(cellName(cell));
    return names;
}

}  // namespace pentad
