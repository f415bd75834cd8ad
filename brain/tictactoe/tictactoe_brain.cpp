#include "brain/tictactoe/tictactoe_brain.h"

namespace pentad::tictactoe {
namespace {

// Up to this many empty cells, no move is cut and the game may be solved.
constexpr int kMostCellsToSolve = 36;
constexpr int kWidthOnLargeBoards = 12;
constexpr int kDepthBeforeSolving = 5;

// The same limits, but for only half of the time or nodes.
Limits halved(Limits limits) {
    if (limits.nodes)
        limits.nodes = *limits.nodes / 2 + 1;
    limits.time = [whole = limits.time] {
        TimeControl time = whole();
        if (time.turn)
            *time.turn /= 2;
        return time;
    };
    return limits;
}

}  // namespace

gomocup::Identity TicTacToeBrain::identity() const {
    return {"Pentad Tic-tac-toe", PENTAD_VERSION, "The Pentad authors"};
}

void TicTacToeBrain::checkBoardSize(BoardSize size) const {
    tictactoe::checkBoardSize(size);
}

void TicTacToeBrain::setOption(const gomocup::Info& info) {
    textbook_.setOption(info);
    const auto number = parseInteger(info.value);
    if (number && info.key == "win_length")
        winLength_ = *number > 0 ? std::optional(int(std::min<std::int64_t>(*number, kLargestSide)))
                                 : std::nullopt;
    else if (number && info.key == "level")
        level_ = int(std::clamp<std::int64_t>(*number, kWeakestLevel, kFullStrength));
    else if (number && info.key == "seed")
        random_ = Random(*number);
}

Board TicTacToeBrain::boardOf(const gomocup::GameState& game) const {
    using gomocup::Owner;
    Board board(game.size(), winLength_.value_or(usualWinLength(game.size())));
    for (const auto& [cell, owner] : game.stones())
        board.put(board.numberOf(cell),
                  owner == Owner::Nobody ? Board::kNobody : int(owner != game.toMove()));
    return board;
}

// Deepening finds wins by itself. A draw is proved far sooner by one search to the end of the game,
// which asks only whether anybody wins.
std::optional<Choice> TicTacToeBrain::proveDraw(const InformedGame& game, Limits limits,
                                                std::int64_t& nodes) {
    if (game.movesLeft() > std::min(kMostCellsToSolve, limits.depth.value_or(kMostCellsToSolve)))
        return std::nullopt;
    GameSearch search(game, {.width = 0}, table_, halved(std::move(limits)));
    const auto result = search.search(game.movesLeft(), {Score(-1), Score(1)});
    nodes += search.nodes();
    return result && result->score == Score::Draw ? result : std::nullopt;
}

// Fresh memory is slow to touch, so a small game gets no more than it can use.
void TicTacToeBrain::fitTable(const gomocup::Request& request) {
    const std::size_t useful = request.game.size().area() <= 16 ? kMegabyte : 64 * kMegabyte;
    if (const std::size_t bytes = std::min(tableBytesFor(request.settings, tableBytes_), useful);
        bytes != tableBytes_)
        table_.resize(tableBytes_ = bytes);
}

// A weaker player overlooks what lies more plies ahead than its level.
Cell TicTacToeBrain::playAtLevel(const PlainGame& game, const gomocup::Request& request) {
    GameSearch search(game, {.width = kWidthOnLargeBoards}, table_, textbookLimits(request));
    search.think(level_, request.report);
    search.vary(random_);
    request.report(search.report());
    return game.cellOf(search.choice().move);
}

Cell TicTacToeBrain::chooseMove(const gomocup::Request& request) {
    fitTable(request);
    const PlainGame plain(boardOf(request.game));
    if (textbook_.isChosen())
        return textbook_.chooseMove(plain, request, table_);

    table_.clear();  // An entry of a search that cut moves must not pass for a proof.
    if (level_ < kFullStrength)
        return playAtLevel(plain, request);
    const InformedGame game(plain);
    const Limits limits = textbookLimits(request);
    std::int64_t solverNodes = 0;
    const auto report = [&](SearchReport state) {
        state.nodes += solverNodes;
        request.report(state);
    };
    GameSearch search(game,
                      {.width = game.movesLeft() > kMostCellsToSolve ? kWidthOnLargeBoards : 0},
                      table_, limits);
    search.think(kDepthBeforeSolving, report);
    if (!isDecisive(search.choice().score)) {
        if (const auto draw = proveDraw(game, limits, solverNodes))
            search.adopt(*draw);
        else
            table_.clear();  // Its wins are real, but need not be the quickest.
    }
    search.think(game.movesLeft(), report);
    search.vary(random_);
    for (const SearchReport& line : search.bestLines(request.lines))
        report(line);
    return game.cellOf(search.choice().move);
}

}  // namespace pentad::tictactoe
