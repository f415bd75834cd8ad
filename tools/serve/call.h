#pragma once

#include <deque>
#include <functional>
#include <map>
#include <stop_token>
#include <string_view>

#include "tools/common/json.h"
#include "tools/common/thinker.h"
#include "tools/referee/puzzle/solvers.h"
#include "tools/serve/outside_engine.h"
#include "tools/serve/serve.h"

namespace pentad::board {

// What one of the server's threads keeps from call to call.
struct Desk {
    Thinker thinker;
    std::deque<OutsideEngine> engines;
    std::map<int, puzzle::Solver> solvers;  // By the width; each keeps its pattern databases.
};

// One request of the page. Its answers are lines of JSON; what is wrong with it throws InputError.
struct Call {
    const ServeOptions& options;
    Json request;
    std::function<void(const Json&)> answer;

    // Only for searches.
    Desk* desk = nullptr;
    std::stop_token cancel{};  // The page has hung up.
    std::stop_token hurry{};   // "Move now".

    std::string text(const char* key) const;
    std::int64_t number(const char* key, std::int64_t least, std::int64_t most) const;
    std::string textOr(const char* key) const { return has(key) ? text(key) : ""; }
    bool has(const char* key) const { return request.contains(key) && !request.at(key).is_null(); }

    // From `rule` and `size`; and `moves`, after any `start`.
    Variant variant() const;
    Situation situation() const;
};

constexpr std::size_t kLargestFileRequest = std::size_t{64} << 20;

struct Route {
    enum class Work { Quick, File, Search };

    std::string_view name;
    void (*run)(const Call&);
    Work work;
};

// Nothing for an unknown name.
const Route* routeNamed(std::string_view name);

// game_routes.cpp
void describeSetup(const Call& call);
void describePosition(const Call& call);
void arrangeStones(const Call& call);
void makeMove(const Call& call);
void analysePosition(const Call& call);
void reviewGame(const Call& call);

// file_routes.cpp
void openFile(const Call& call);
void saveFile(const Call& call);

// match_route.cpp
void describeMatch(const Call& call);

// classic_routes.cpp
void runWumpus(const Call& call);
void runPuzzle(const Call& call);
void runQueens(const Call& call);

}  // namespace pentad::board
