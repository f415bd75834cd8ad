#include "tools/match/spectator.h"

#include <algorithm>

#include "protocol/records/notation.h"
#include "tools/common/board_drawing.h"
#include "tools/common/progress.h"

namespace pentad::match {

void Spectator::show(const records::GameRecord& game) {
    const std::vector<Cell> moves = game.moves();
    std::string text =
        fmt::format("X {}   O {}\n{}", game.black, game.white, drawBoard(game.size, moves));
    if (!moves.empty())
        text += fmt::format("Move {}: {}. ", moves.size(), cellName(moves.back()));
    if (game.outcome)
        text += resultText(game);
    text += "\n\n";

    if (linesToReplace_ > 0 && understandsEscapeCodes(stream_))
        fmt::print(stream_, "\x1b[{}A\x1b[J", linesToReplace_);
    fmt::print(stream_, "{}", text);
    std::fflush(stream_);
    linesToReplace_ = game.outcome ? 0 : std::ranges::count(text, '\n');
}

}  // namespace pentad::match
