#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/basics/cell.h"
#include "protocol/basics/input_error.h"
#include "protocol/basics/time_control.h"

namespace pentad::records {

enum class Outcome { BlackWins, WhiteWins, Draw };

// As JSON names the winner, and the sides.
constexpr std::array<std::string_view, 3> kWinnerNames{"black", "white", "draw"};

enum class Side : std::uint8_t { Black, White };

// Who is to move when `side` was, that many plies earlier.
constexpr Side sideAfter(Side side, std::size_t plies = 1) {
    return Side((std::size_t(side) + plies) % 2);
}

struct Move {
    Side side;
    std::optional<Cell> cell;  // None for a pass.

    bool operator==(const Move&) const = default;
};

// A stone that is put on the board outside the play, or a cell that is cleared.
struct Placement {
    Cell cell;
    std::optional<Side> side;

    bool operator==(const Placement&) const = default;
};

struct Mark {
    enum class Kind { Label, Triangle, Square, Circle, Cross };

    Kind kind;
    Cell cell;
    std::string text{};  // Of a label.

    bool operator==(const Mark&) const = default;
};

// What Pentad only carries along, such as the event and the date, under its name in SGF.
struct Property {
    std::string name;
    std::vector<std::string> values;

    bool operator==(const Property&) const = default;
};

// One step of a game: its set-up, then its move. It may have neither.
struct Node {
    int parent = -1;  // An earlier node. Its first child goes on with its line.
    std::optional<Move> move{};
    Milliseconds time{0};  // That the move took, if it is known.
    std::string comment{};
    std::vector<Placement> setUp{};
    std::optional<Side> toMove{};  // If the record says so outright.
    std::vector<Mark> marks{};
    std::vector<Property> properties{};

    const Property* property(std::string_view name) const;
    bool operator==(const Node&) const = default;
};

constexpr std::size_t kMostNodes = 1'000'000;

// A game with its variations, and all that any of the formats can say about it.
struct GameRecord {
    BoardSize size{};
    std::string black{};
    std::string white{};
    std::string rule{};  // A name or a number, as it was written.
    std::optional<Outcome> outcome = std::nullopt;
    std::string result{};  // As SGF had it, such as `W+R`. It counts while it fits the outcome.
    std::string ending{};  // How the game ended, or a word on the whole of it.
    std::vector<Node> nodes{Node()};  // The first has no move.

    // Of the file that it was read from.
    int line = 1;
    bool countedRowsFromTop = false;

    // Adds a move after the last node. The sides take turns, from Black.
    Node& play(Cell cell, Milliseconds time = {});
    void play(std::span<const Cell> cells);

    std::vector<int> mainLine() const;
    std::vector<int> pathTo(int node) const;

    // The cells that are played in the main line, and the time that each move took.
    std::vector<Cell> moves() const;
    std::vector<Milliseconds> times() const;
};

// The winner that a result such as `W+R` names.
std::optional<Outcome> outcomeOf(std::string_view result);

// `renju` for `4`, `RIF` or `Soosorv-8`, and so on for each rule; `3 in a row` stays as it is.
// Empty for a name that is not known.
std::string usualRuleName(std::string_view rule);

// A fault in a text, at a line that is counted from 1.
class LineError : public InputError {
public:
    LineError(int line, std::string_view cause) : InputError("line {}: {}", line, cause) {}
};

}  // namespace pentad::records
