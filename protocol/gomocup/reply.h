#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/basics/search_terms.h"

// What a brain says to a manager.
namespace pentad::gomocup {

struct Ok {};
struct Moves {  // One cell; in Swap2, up to three.
    std::vector<Cell> cells;
};
struct Swap {};
struct Suggest {
    Cell cell;
};
struct Identity {
    std::string name;
    std::string version{};
    std::string author{};
};
struct Forbidden {
    std::vector<Cell> cells;
};
struct Message {  // DEBUG is read as one, too.
    std::string text;
};
struct Error {
    std::string text;
};
struct Unknown {
    std::string text;
};
struct Stray {  // Anything else.
    std::string text;
};

using Reply =
    std::variant<Ok, Moves, Swap, Suggest, Identity, Forbidden, Message, Error, Unknown, Stray>;

inline bool isRefusal(const Reply& reply) {
    return std::holds_alternative<Error>(reply) || std::holds_alternative<Unknown>(reply);
}

std::string toLine(const Reply& reply);
Reply parseReply(std::string_view line);

// `+45`, `+M7` or `-M6`
std::string evalText(int eval, std::optional<int> mate);

// `depth 18-31 eval +45 nodes 1234567 nps 1500000 time 823 pv h8 i9 j8`
std::string toText(const SearchReport& report);

}  // namespace pentad::gomocup
