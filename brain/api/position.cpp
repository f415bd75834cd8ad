#include <algorithm>

#include "brain/api/inside.h"
#include "brain/gomoku/board/board.h"
#include "brain/gomoku/board/row.h"
#include "protocol/basics/cell_names.h"
#include "protocol/basics/text.h"

namespace pentad {
namespace {

BoardSize sizeOf(const Position& position) {
    return {position.width(), position.height()};
}

Side otherThan(Side side) {
    return side == Side::Black ? Side::White : Side::Black;
}

// The cells for which `test` holds, row by row.
std::vector<Point> cellsWhere(const Position& position, auto test) {
    std::vector<Point> cells;
    for (int y = 0; y < position.height(); ++y)
        for (int x = 0; x < position.width(); ++x)
            if (test(Point{x, y}))
                cells.push_back({x, y});
    return cells;
}

std::vector<Point> stonesOf(const Position& position, Side side) {
    return cellsWhere(position, [&](Point cell) { return position.stoneAt(cell) == side; });
}

bool hasWon(const Position& position, Side side) {
    for (const Point stone : stonesOf(position, side)) {
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
            const auto holds = [&](Side wanted) {
                return [&, wanted](int offset) {
                    const Cell cell{stone.x + offset * step.x, stone.y + offset * step.y};
                    return sizeOf(position).contains(cell) &&
                           position.stoneAt({cell.x, cell.y}) == wanted;
                };
            };
            const gomoku::Row row = gomoku::rowThrough(holds(side), holds(otherThan(side)));
            if (rowWins(gomoku::Rule(position.rule()), gomoku::Color(side), row.length(),
                        row.enclosed))
                return true;
        }
    }
    return false;
}

void checkIsFree(const Position& position, Point point, std::string_view what) {
    const Cell cell{point.x, point.y};
    if (!sizeOf(position).contains(cell) || position.stoneAt(point))
        throw Error(misplacement(what, cell, sizeOf(position)));
}

}  // namespace

// The search looks at the last two moves, so those keep their order.
gomoku::Position api::insideOf(const Position& position) {
    gomoku::Position inside{
        gomoku::Rule(position.rule()), sizeOf(position), {}, gomoku::Color(position.toMove())};
    std::vector<Point> stones = cellsWhere(position, [&](Point cell) {
        return position.stoneAt(cell) && std::ranges::count(position.moves(), cell) == 0;
    });
    stones.insert(stones.end(), position.moves().begin(), position.moves().end());
    for (const Point stone : stones)
        inside.stones.push_back(
            {{stone.x, stone.y}, stoneOf(gomoku::Color(*position.stoneAt(stone)))});
    return inside;
}

std::vector<Point> api::pointsOf(std::span<const Cell> cells) {
    std::vector<Point> points;
    for (const Cell cell : cells)
        points.push_back({cell.x, cell.y});
    return points;
}

Point Point::named(std::string_view name) {
    const std::vector<Cell> cells = api::checked([&] { return parsePos(name); });
    if (cells.size() != 1 || cells.front().y < 0)
        throw Error(excerpt(name) + " is not one cell such as h8");
    return api::pointsOf(cells).front();
}

std::string Point::name() const {
    api::checkRange("x", x, 0, 'z' - 'a');
    api::checkRange("y", y, 0, 98);
    return cellName({x, y});
}

Position::Position(Rule rule, int width, int height) : rule_(rule), width_(width), height_(height) {
    if (std::ranges::count(gomoku::kRules, gomoku::Rule(rule)) == 0)
        throw Error(fmt::format("{} is not a rule", int(rule)));
    api::checked([&] { gomoku::checkBoardSize({width, height}); });
}

void Position::setUp(const std::vector<Point>& black, const std::vector<Point>& white,
                     Side toMove) {
    api::checkRange("the side to move", int(toMove), 0, 1);
    Position next(rule_, width_, height_);
    next.toMove_ = toMove;
    next.stones_.resize(sizeOf(next).area());
    for (const Side side : {Side::Black, Side::White}) {
        for (const Point stone : side == Side::Black ? black : white) {
            checkIsFree(next, stone, "a stone");
            next.stones_[stone.y * width_ + stone.x] = side;
        }
    }
    if (hasWon(next, Side::Black) && hasWon(next, Side::White))
        throw Error("both sides have a winning row");
    *this = std::move(next);
}

void Position::play(Point move) {
    if (result() != Result::Open)
        throw Error("the game is over");
    checkIsFree(*this, move, "the move");
    const gomoku::Board board(api::insideOf(*this));
    if (const auto foul = board.foul(gomoku::Square(Cell{move.x, move.y}));
        foul != gomoku::Foul::None)
        throw Error(fmt::format("{} is forbidden: {}", move.name(), foulName(foul)));
    stones_.resize(sizeOf(*this).area());
    moves_.push_back(move);
    stones_[move.y * width_ + move.x] = std::exchange(toMove_, otherThan(toMove_));
}

void Position::play(std::string_view moves) {
    Position next = *this;
    for (const Point move : api::pointsOf(api::checked([&] { return parsePos(moves); })))
        next.play(move);
    *this = std::move(next);
}

void Position::undo() {
    if (moves_.empty())
        throw Error("there is no move to undo");
    stones_[moves_.back().y * width_ + moves_.back().x].reset();
    moves_.pop_back();
    toMove_ = otherThan(toMove_);
}

// No stones are stored before the first, so a position that was moved from is an empty board.
std::optional<Side> Position::stoneAt(Point cell) const {
    if (!sizeOf(*this).contains({cell.x, cell.y}))
        throw Error(misplacement("the cell", {cell.x, cell.y}, sizeOf(*this)));
    return stones_.empty() ? std::nullopt : stones_[cell.y * width_ + cell.x];
}

Result Position::result() const {
    if (!legalCells().empty())
        return Result::Open;
    if (hasWon(*this, Side::Black))
        return Result::BlackWins;
    return hasWon(*this, Side::White) ? Result::WhiteWins : Result::Draw;
}

std::vector<Point> Position::legalCells() const {
    if (hasWon(*this, Side::Black) || hasWon(*this, Side::White))
        return {};
    const gomoku::Board board(api::insideOf(*this));
    return cellsWhere(*this, [&](Point cell) {
        return board.isLegal(gomoku::Square(Cell{cell.x, cell.y}));
    });
}

std::vector<Point> Position::forbiddenCells() const {
    if (result() != Result::Open)
        return {};
    return api::pointsOf(gomoku::Board(api::insideOf(*this)).forbiddenCells());
}

}  // namespace pentad
