#include "tools/analysis/position_argument.h"

#include <cctype>
#include <filesystem>

#include "protocol/basics/text.h"
#include "protocol/records/blanks.h"
#include "protocol/records/game_file.h"
#include "protocol/records/notation.h"
#include "tools/common/board_drawing.h"
#include "tools/common/game_files.h"

namespace pentad::analysis {
namespace {

// The full stop of a move number does not make a file name.
bool namesFile(const std::string& argument) {
    std::error_code notAPath;
    const std::string plain = records::withPlainBlanks(argument);
    const bool isNumbered = records::leadingMoveNumber(trimmed(plain)) &&
                            std::isalpha(static_cast<unsigned char>(plain.back())) == 0;
    return std::filesystem::exists(argument, notAPath) ||
           argument.find_first_of(isNumbered ? "/\\" : "./\\") != std::string::npos;
}

records::GameRecord loadGame(const std::string& argument, const records::Reading& reading,
                             std::optional<int> number) {
    records::GameRecord chosen{.size = reading.size};
    int games = 0;
    if (namesFile(argument)) {
        records::readGames(argument, reading, [&](records::GameRecord& game) {
            if (++games == number.value_or(1))
                chosen = std::move(game);
        });
    } else {
        chosen.play(records::parseMoves(argument, reading.size));
        games = 1;
    }
    if (number > games)
        throw InputError("there is no game {}: the last of {} is game {}", *number, argument,
                         games);
    if (games > 1 && !number)
        fmt::print(stderr, "{} holds {} games; this is the first.\n", argument, games);
    return chosen;
}

// The last node of the main line before the move that follows `ply`.
int nodeAt(const records::GameRecord& game, std::optional<int> ply) {
    const std::vector<int> line = game.mainLine();
    int moves = 0;
    for (const int node : line)
        if (game.nodes[node].move && moves++ == ply)
            return game.nodes[node].parent;
    if (ply > moves)
        throw InputError("--ply {} is past the end of the game, which is at {}", *ply, moves);
    return line.back();
}

}  // namespace

PositionArgument PositionArgument::read(const std::string& argument, const Variant& variant,
                                        const std::string& encoding, Place place) {
    records::GameRecord game = loadGame(argument, readingFor(variant, encoding), place.game);
    Situation situation = Situation::at(game, nodeAt(game, place.ply), variant.forRecord(game));
    if (const std::string doubt = situation.variant.doubtAbout(game); !doubt.empty())
        warn(doubt);
    situation.checkGoesOn();
    return {std::move(situation), std::move(game)};
}

void PositionArgument::checkIsGomoku() const {
    if (variant.isTicTacToe())
        throw InputError("this is a game of tic-tac-toe: try pentad compare");
}

gomoku::Position PositionArgument::gomokuPosition() const {
    checkIsGomoku();
    return positionOf(variant, layout());
}

std::string PositionArgument::drawing() const {
    return fmt::format("{}\n{} to move, {}.", drawBoard(variant.size(), moves, start),
                       toMove() == records::Side::Black ? "Black (X)" : "White (O)",
                       variant.ruleText());
}

}  // namespace pentad::analysis
