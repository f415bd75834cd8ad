#include "protocol/records/pgn.h"

#include <array>
#include <iomanip>
#include <sstream>

#include "protocol/basics/text.h"

namespace pentad::records {

std::string toPgn(const GameRecord& game, std::int64_t round) {
    constexpr std::array kResults{"0-1", "1-0", "1/2-1/2"};
    const char* result = game.outcome ? kResults[int(*game.outcome)] : "*";
    std::ostringstream text;
    const auto tag = [&](std::string_view name, std::string_view value) {
        text << '[' << name << ' ' << std::quoted(oneLine(value)) << "]\n";
    };
    tag("Event", "Pentad match");
    tag("Site", "?");
    tag("Date", "????.??.??");
    tag("Round", std::to_string(round));
    tag("White", game.white);
    tag("Black", game.black);
    tag("Result", result);
    tag("Termination", game.ending);
    tag("PlyCount", std::to_string(game.moves().size()));
    text << '\n' << result << "\n\n";
    return text.str();
}

}  // namespace pentad::records
