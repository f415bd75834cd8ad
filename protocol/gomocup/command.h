#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include "protocol/basics/cell.h"

// What a manager says to a brain.
namespace pentad::gomocup {

// The third field of a BOARD line.
enum class Owner { Brain = 1, Opponent = 2, Nobody = 3 };

struct Stone {
    Cell cell;
    Owner owner;

    bool operator==(const Stone&) const = default;
};

struct Start {  // START and RECTSTART
    BoardSize size;
};
struct Restart {};
struct Begin {};
struct Turn {
    Cell cell;
};
struct SetBoard {  // BOARD, and YXBOARD, which asks for no move
    std::vector<Stone> stones;
    bool wantsMove = true;
};
struct Swap2Board {
    std::vector<Cell> stones;
};
struct TakeBack {
    Cell cell;
};
struct Play {
    Cell cell;
};
struct Info {
    std::string key;  // In lower case.
    std::string value;
};
struct About {};
struct End {};
struct Stop {};           // YXSTOP
struct ShowForbidden {};  // YXSHOWFORBID

// A command outside the plain protocol, which a dialect may know.
struct Extension {
    std::string name;  // In lower case.
    std::string arguments;
    std::vector<Cell> cells{};
    bool wantsSearch = false;
};

// A known command with something wrong in it.
struct Malformed {
    std::string cause;
};

using Command = std::variant<Start, Restart, Begin, Turn, SetBoard, Swap2Board, TakeBack, Play,
                             Info, About, End, Stop, ShowForbidden, Extension, Malformed>;

// The BOARD command for a game in which the brain is to move.
SetBoard boardAfter(std::span<const Cell> moves);

bool wantsSearch(const Command& command);

// The command's lines, without their ends.
std::vector<std::string> toLines(const Command& command);

// `7,7`
std::string toText(Cell cell);

}  // namespace pentad::gomocup
