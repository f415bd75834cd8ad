#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad {

// One of several fixed slices of a run, for one of several machines.
struct Shard {
    int number = 1;
    int count = 1;

    static Shard parse(std::string_view text) {
        const auto parts = split(text, "/");
        const auto first = parts.size() == 2 ? parseInteger(parts[0]) : std::nullopt;
        const auto second = parts.size() == 2 ? parseInteger(parts[1]) : std::nullopt;
        if (!first || !second || *first < 1 || *first > *second || *second > 1'000'000)
            throw InputError("{} is not a shard: write K/N, with K from 1 to N", excerpt(text));
        return {int(*first), int(*second)};
    }

    bool owns(std::int64_t index) const { return index % count == number - 1; }
    std::string text() const { return fmt::format("{}/{}", number, count); }
};

}  // namespace pentad
