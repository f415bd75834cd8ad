#include "tools/serve/call.h"

#include <array>

#include "protocol/text.h"

namespace pentad::board {
namespace {

constexpr std::array<Route, 12> kRoutes{{
    {"setup", describeSetup, false},
    {"position", describePosition, false},
    {"arrange", arrangeStones, false},
    {"open", openFile, false},
    {"save", saveFile, false},
    {"move", makeMove, true},
    {"analyse", analysePosition, true},
    {"review", reviewGame, true},
    {"match", describeMatch, true},
    {"wumpus", runWumpus, true},
    {"puzzle", runPuzzle, true},
    {"queens", runQueens, true},
}};

}  // namespace

const Route* routeNamed(std::string_view name) {
    const auto* route = std::ranges::find(kRoutes, name, &Route::name);
    return route == kRoutes.end() ? nullptr : route;
}

std::string Call::text(const char* key) const {
    if (!has(key) || !request.at(key).is_string())
        throw InputError("the request needs the text {}", key);
    return request.at(key);
}

std::int64_t Call::number(const char* key, std::int64_t least, std::int64_t most) const {
    return parseNumber(key, has(key) ? request.at(key).dump() : "", least, most);
}

Variant Call::variant() const {
    const Variant variant =
        Variant().forRecord({.size = parseBoardSize(text("size")), .rule = text("rule")});
    variant.size();
    return variant;
}

Situation Call::situation() const {
    return {variant(), records::parseMoves(text("moves"), variant().size())};
}

}  // namespace pentad::board
