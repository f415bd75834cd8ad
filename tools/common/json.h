#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "protocol/records/notation.h"

namespace pentad {

using Json = nlohmann::ordered_json;

// On one line. Bytes that are not UTF-8, as engines' names may hold, are replaced.
std::string toText(const Json& json);

// Throws a Json::exception. Use this and not Json::parse, which takes seconds to compile.
Json parseJson(std::string_view text);
Json parseJsonOrDiscard(std::string_view text, const Json::parser_callback_t& watch = nullptr);

template <typename Value>
Json valueOrNull(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json cellNames(std::span<const Cell> cells);

}  // namespace pentad
