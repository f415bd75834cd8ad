#include "tools/analysis/position_argument.h"

#include <filesystem>

#include "protocol/records/game_file.h"
#include "protocol/records/notation.h"
#include "tools/common/board_drawing.h"
#include "tools/common/game.h"

namespace pentad::analysis {
namespace {

using namespace gomoku;

records::GameRecord loadGame(const std::string& argument, BoardSize size) {
    std::error_code notAPath;
    if (argument.find_first_of("./\\") == std::string::npos &&
        !std::filesystem::exists(argument, notAPath))
        return {.size = size, .moves = records::parseMoves(argument, size)};
    auto games = records::readGames(argument, size);
    if (games.size() > 1)
        fmt::print(stderr, "{} holds {} games; this is the first.\n", argument, games.size());
    return std::move(games.front());
}

}  // namespace

PositionArgument PositionArgument::read(const std::string& argument, const Variant& variant) {
    const records::GameRecord game = loadGame(argument, variant.size());
    PositionArgument result{game.moves, variant.forRecord(game)};
    checkGoesOn(*newGame(result.variant), game.moves);
    return result;
}

Position PositionArgument::gomokuPosition() const {
    if (variant.isTicTacToe())
        throw InputError("this is a game of tic-tac-toe: try pentad compare");
    return Position::after(moves, variant.rule(), variant.size());
}

std::string PositionArgument::drawing() const {
    return fmt::format("{}\n{} to move, {}.", drawBoard(variant.size(), moves),
                       moves.size() % 2 == 0 ? "Black (X)" : "White (O)", variant.ruleText());
}

}  // namespace pentad::analysis
