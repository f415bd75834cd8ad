#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pentad::client {

enum class Fault { Time, Crash, Memory, Protocol, IllegalMove, ForbiddenMove };

// These are stored in results files.
constexpr std::array<std::string_view, 6> kFaultNames{"time",     "crash",        "memory",
                                                      "protocol", "illegal move", "forbidden move"};

// A brain has done something that loses the game. The message says what.
class Forfeit : public std::runtime_error {
public:
    Forfeit(Fault fault, const std::string& detail) : std::runtime_error(detail), fault_(fault) {}

    Fault fault() const { return fault_; }

private:
    Fault fault_;
};

// The manager no longer wants an answer.
class Cancelled : public std::exception {};

}  // namespace pentad::client
