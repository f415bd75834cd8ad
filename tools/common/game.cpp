#include "tools/common/game.h"

#include "brain/gomoku/board/board.h"
#include "protocol/records/notation.h"

namespace pentad {
namespace {

using namespace gomoku;
using Kind = Ruling::Kind;

class GomokuGame final : public Game {
public:
    GomokuGame(Rule rule, BoardSize size) : board_(Position::after({}, rule, size)) {}

    std::vector<gomocup::Info> announcements() const override {
        return {{"rule", std::to_string(int(board_.rule()))}};
    }

    Ruling play(Cell cell) override {
        if (!board_.size().contains(cell))
            return {Kind::OffBoard, gomocup::toText(cell) + " is off the board"};
        const Square square(cell);
        if (!board_.isEmpty(square))
            return {Kind::Taken, records::cellName(cell) + " is taken"};
        if (const Foul foul = board_.foul(square); foul != Foul::None)
            return {Kind::Forbidden,
                    records::cellName(cell) + " is forbidden: " + std::string(foulName(foul))};
        const bool wins = board_.wins(square);
        board_.play(square);
        if (wins)
            return {Kind::Wins, "five in a row"};
        return board_.emptyCount() == 0 ? Ruling{Kind::Draws, "full board"} : Ruling();
    }

private:
    Board board_;
};

}  // namespace

std::unique_ptr<Game> newGomokuGame(Rule rule, BoardSize size) {
    return std::make_unique<GomokuGame>(rule, size);
}

std::optional<GameEnd> replay(Game& game, std::span<const Cell> moves) {
    int number = 0;
    for (const Cell move : moves) {
        ++number;
        if (Ruling ruling = game.play(move); ruling.kind != Kind::GoesOn)
            return GameEnd{number, std::move(ruling)};
    }
    return std::nullopt;
}

}  // namespace pentad
