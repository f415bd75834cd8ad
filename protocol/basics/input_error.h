#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace pentad {

// Outside input that cannot be used. The message names the cause and is shown to the user.
class InputError : public std::runtime_error {
public:
    template <typename... Arguments>
    explicit InputError(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

}  // namespace pentad
