#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "protocol/cell.h"
#include "protocol/input_error.h"
#include "protocol/time_control.h"

namespace pentad::records {

enum class Outcome { BlackWins, WhiteWins, Draw };

// As JSON names the winner.
constexpr std::array<std::string_view, 3> kWinnerNames{"black", "white", "draw"};

// One game, with as much as its file says about it. Black moves first and colours alternate.
struct GameRecord {
    BoardSize size{};
    std::vector<Cell> moves{};
    std::vector<Milliseconds> times{};  // One for each move, or none.
    std::string black{};
    std::string white{};
    std::string rule{};  // A name or a number.
    std::optional<Outcome> outcome = std::nullopt;
    std::string ending{};  // How the game ended, in words.
    int line = 1;          // Where it starts in its file.
};

// A fault in a text, at a line that is counted from 1.
class LineError : public InputError {
public:
    LineError(int line, std::string_view cause) : InputError("line {}: {}", line, cause) {}
};

}  // namespace pentad::records
