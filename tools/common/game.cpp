#include "tools/common/game.h"

#include "brain/gomoku/board/board.h"
#include "brain/tictactoe/board.h"
#include "protocol/records/notation.h"

namespace pentad {
namespace {

using namespace gomoku;
using Kind = Ruling::Kind;

Ruling offBoard(Cell cell) {
    return {Kind::OffBoard, gomocup::toText(cell) + " is off the board"};
}

Ruling taken(Cell cell) {
    return {Kind::Taken, records::cellName(cell) + " is taken"};
}

Ruling withoutWinner(int emptyCount) {
    return emptyCount == 0 ? Ruling{Kind::Draws, "full board"} : Ruling();
}

class GomokuGame final : public Game {
public:
    GomokuGame(Rule rule, BoardSize size) : board_(Position::after({}, rule, size)) {}

    std::vector<gomocup::Info> announcements() const override {
        return {{"rule", std::to_string(int(board_.rule()))}};
    }

    Ruling play(Cell cell) override {
        if (!board_.size().contains(cell))
            return offBoard(cell);
        const Square square(cell);
        if (!board_.isEmpty(square))
            return taken(cell);
        if (const Foul foul = board_.foul(square); foul != Foul::None)
            return {Kind::Forbidden,
                    records::cellName(cell) + " is forbidden: " + std::string(foulName(foul))};
        const bool wins = board_.wins(square);
        board_.play(square);
        return wins ? Ruling{Kind::Wins, "five in a row"} : withoutWinner(board_.emptyCount());
    }

    std::vector<Cell> forbiddenCells() const override { return board_.forbiddenCells(); }

private:
    Board board_;
};

class TicTacToeGame final : public Game {
public:
    TicTacToeGame(BoardSize size, int winLength) : board_(size, winLength), winLength_(winLength) {}

    std::vector<gomocup::Info> announcements() const override {
        return {{"win_length", std::to_string(winLength_)}};
    }

    Ruling play(Cell cell) override {
        if (!board_.size().contains(cell))
            return offBoard(cell);
        if (!board_.isEmpty(board_.numberOf(cell)))
            return taken(cell);
        board_.play(board_.numberOf(cell));
        return board_.lastMoveWon() ? Ruling{Kind::Wins, fmt::format("{} in a row", winLength_)}
                                    : withoutWinner(board_.emptyCount());
    }

private:
    tictactoe::Board board_;
    int winLength_;
};

}  // namespace

std::unique_ptr<Game> newGame(const Variant& variant) {
    if (variant.isTicTacToe())
        return std::make_unique<TicTacToeGame>(variant.size(), variant.winLength());
    return std::make_unique<GomokuGame>(variant.rule(), variant.size());
}

records::Outcome GameEnd::outcome() const {
    if (ruling.kind == Kind::Draws)
        return records::Outcome::Draw;
    return (moveNumber % 2 == 1) != ruling.isIllegal() ? records::Outcome::BlackWins
                                                       : records::Outcome::WhiteWins;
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

void checkGoesOn(Game& game, std::span<const Cell> moves) {
    if (const auto end = replay(game, moves))
        throw InputError("the game is over at move {}: {}", end->moveNumber, end->ruling.reason);
}

}  // namespace pentad
