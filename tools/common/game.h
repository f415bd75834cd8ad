#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/gomocup/command.h"
#include "protocol/records/positions.h"
#include "tools/common/variant.h"

namespace pentad {

namespace gomoku {
struct Position;
}
namespace tictactoe {
class Board;
}

// What the rules say about a move.
struct Ruling {
    enum class Kind { GoesOn, Wins, Draws, OffBoard, Taken, Forbidden };

    Kind kind = Kind::GoesOn;
    std::string reason{};  // Such as "five in a row".

    bool isIllegal() const { return kind >= Kind::OffBoard; }
};

// All that a referee needs to know of a game in which two players take turns to place stones.
class Game {
public:
    virtual ~Game() = default;

    // What a brain must be told, besides the size of the board, to play this game.
    virtual std::vector<gomocup::Info> announcements() const = 0;

    // An illegal move is not made.
    virtual Ruling play(Cell cell) = 0;

    // The empty cells on which the side to move may not play.
    virtual std::vector<Cell> forbiddenCells() const { return {}; }
};

std::unique_ptr<Game> newGame(const Variant& variant, const records::Layout& start = {});

gomoku::Position positionOf(const Variant& variant, const records::Layout& layout);

// Its side 0 is the one to move.
tictactoe::Board ticTacToeBoardOf(const Variant& variant, const records::Layout& layout);

struct GameEnd {
    int moveNumber;  // Counted from 1.
    Ruling ruling;
    records::Side firstMover = records::Side::Black;

    records::Outcome outcome() const;  // An illegal move loses.
};

// Plays moves until one of them ends the game.
std::optional<GameEnd> replay(Game& game, std::span<const Cell> moves);

}  // namespace pentad
