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
    return {Kind::Taken, cellName(cell) + " is taken"};
}

Ruling withoutWinner(int emptyCount) {
    return emptyCount == 0 ? Ruling{Kind::Draws, "full board"} : Ruling();
}

class GomokuGame final : public Game {
public:
    explicit GomokuGame(const Position& start) : board_(start) {}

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
                    cellName(cell) + " is forbidden: " + std::string(foulName(foul))};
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
    TicTacToeGame(tictactoe::Board start, int winLength)
        : board_(std::move(start)), winLength_(winLength) {}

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

std::unique_ptr<Game> newGame(const Variant& variant, const records::Layout& start) {
    if (variant.isTicTacToe())
        return std::make_unique<TicTacToeGame>(ticTacToeBoardOf(variant, start),
                                               variant.winLength());
    return std::make_unique<GomokuGame>(positionOf(variant, start));
}

Position positionOf(const Variant& variant, const records::Layout& layout) {
    Position position{variant.rule(), variant.size(), {}, Color(layout.toMove)};
    for (const auto& [cell, side] : layout.stones)
        position.stones.push_back({cell, stoneOf(Color(side))});
    return position;
}

tictactoe::Board ticTacToeBoardOf(const Variant& variant, const records::Layout& layout) {
    tictactoe::Board board(variant.size(), variant.winLength());
    for (const auto& [cell, side] : layout.stones)
        board.put(board.numberOf(cell), int(side != layout.toMove));
    return board;
}

records::Outcome GameEnd::outcome() const {
    if (ruling.kind == Kind::Draws)
        return records::Outcome::Draw;
    return records::Outcome(sideAfter(firstMover, moveNumber + (ruling.isIllegal() ? 0 : 1)));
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
