#include "protocol/records/sgf_properties.h"

#include <algorithm>

#include "protocol/basics/text.h"

namespace pentad::records {
namespace {

constexpr int kLargestSideWithPassPoint = 19;  // On these, `tt` is an old way to write a pass.

std::optional<int> placeIn(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(int(found - names.begin()));
}

BoardSize parseSize(std::string value) {
    std::ranges::replace(value, ':', ',');
    const auto sides = parseIntegers(value).value_or(std::vector<int>());
    const auto isValid = [](int side) { return side >= 1 && side <= kLargestSgfSide; };
    if (sides.empty() || sides.size() > 2 || !std::ranges::all_of(sides, isValid))
        throw InputError("{} is not a board size from 1 to {}", excerpt(value), kLargestSgfSide);
    return {sides.front(), sides.back()};
}

class Interpreter {
public:
    Interpreter(GameRecord& game, std::span<const int> lines) : game_(game), lines_(lines) {}

    void run() {
        const std::vector<int> mainLine = game_.mainLine();
        try {
            for (const int number : mainLine)
                takeFrom(number, [&](const Property& each) { return takeDetail(each); });
            for (int number = 0; number < std::ssize(game_.nodes); ++number) {
                isOnMainLine_ = std::ranges::binary_search(mainLine, number);
                takeFrom(number, [&](const Property& each) { return take(each); });
                std::ranges::stable_sort(node().marks, {}, &Mark::kind);
                std::ranges::stable_sort(node().setUp, {}, [](const Placement& placement) {
                    return placement.side ? int(*placement.side) : 2;
                });
            }
        } catch (const InputError& error) {
            throw LineError(lines_[number_], error.what());
        }
        game_.outcome = outcomeOf(game_.result);
    }

private:
    Node& node() { return game_.nodes[number_]; }

    void takeFrom(int number, auto isTaken) {
        number_ = number;
        for (Property& property : std::exchange(node().properties, {}))
            if (!isTaken(property))
                node().properties.push_back(std::move(property));
    }

    bool takeDetail(const Property& property) {
        constexpr std::array<std::string_view, 5> kNames{"PB", "PW", "RU", "RE", "GC"};
        constexpr std::array kFields{&GameRecord::black, &GameRecord::white, &GameRecord::rule,
                                     &GameRecord::result, &GameRecord::ending};
        const auto& [name, values] = property;
        if (const auto field = placeIn(kNames, name)) {
            std::string& text = game_.*kFields[*field];
            if (!text.empty() || values.size() > 1)
                return false;
            text = trimmed(values.front());
            return true;
        }
        if (name == "SZ")
            game_.size = parseSize(values.front());
        // These describe the file, and the writer has its own.
        return name == "SZ" || name == "FF" || name == "CA" || name == "AP" ||
               (name == "GM" && trimmed(values.front()) == "4");
    }

    bool take(const Property& property) {
        const auto& [name, values] = property;
        if (const auto side = placeIn(kMoveProperties, name))
            return takeMove(Side(*side), values.front());
        if (const auto kind = placeIn(kSetUpProperties, name))
            return takeSetUp(*kind < 2 ? std::optional(Side(*kind)) : std::nullopt, values);
        if (const auto kind = placeIn(kMarkProperties, name))
            return takeMarks(Mark::Kind(*kind), values);
        if (name == "C")
            for (const std::string& value : values)
                node().comment.append(node().comment.empty() ? "" : "\n").append(value);
        return name == "C" || (name == "PL" && takePlayer(lowerCase(trimmed(values.front())))) ||
               (name == kTimeProperty && takeTime(parseInteger(values.front()).value_or(-1)));
    }

    bool takePlayer(std::string_view value) {
        if (value == "b" || value == "1")
            node().toMove = Side::Black;
        else if (value == "w" || value == "2")
            node().toMove = Side::White;
        return node().toMove.has_value();
    }

    bool takeTime(std::int64_t time) {
        if (time < 0 || time > INT32_MAX)
            return false;
        node().time = Milliseconds(time);
        return true;
    }

    bool takeMove(Side side, std::string_view value) {
        const auto cell = cellAt(value);
        const bool isSmall =
            std::max(game_.size.width, game_.size.height) <= kLargestSideWithPassPoint;
        const std::string point = lowerCase(trimmed(value));
        const bool isPass = point.empty() || point == "pass" || (isSmall && point == "tt");
        if (!isPass && !cell)
            return refuse(value);
        node().move = {side, isPass ? std::nullopt : cell};
        return true;
    }

    bool takeSetUp(std::optional<Side> side, std::span<const std::string> values) {
        std::vector<Placement> placements;
        for (const std::string& value : values) {
            const auto cells = cellsIn(value);
            if (!cells)
                return refuse(value);
            for (const Cell cell : *cells)
                placements.push_back({cell, side});
        }
        node().setUp.insert(node().setUp.end(), placements.begin(), placements.end());
        return true;
    }

    bool takeMarks(Mark::Kind kind, std::span<const std::string> values) {
        std::vector<Mark> marks;
        for (const std::string& value : values) {
            const std::size_t colon = kind == Mark::Kind::Label ? value.find(':') : value.size();
            const auto cells = cellsIn(value.substr(0, colon));
            if (!cells || cells->empty() || colon == std::string::npos)
                return false;
            for (const Cell cell : *cells)
                marks.push_back({kind, cell, value.substr(std::min(colon + 1, value.size()))});
        }
        if (!std::ranges::all_of(marks, [&](auto& mark) { return game_.size.contains(mark.cell); }))
            return false;
        node().marks.insert(node().marks.end(), marks.begin(), marks.end());
        return true;
    }

    bool refuse(std::string_view value) const {
        if (isOnMainLine_)
            throw InputError("{} is not a point such as hh", excerpt(value));
        return false;
    }

    std::optional<Cell> cellAt(std::string_view value) const {
        const std::string point = lowerCase(trimmed(value));
        if (point.size() != 2 ||
            !std::ranges::all_of(point, [](char c) { return c >= 'a' && c <= 'z'; }))
            return std::nullopt;
        const int row = point[1] - 'a';
        return Cell{point[0] - 'a', game_.countedRowsFromTop ? game_.size.height - 1 - row : row};
    }

    // Of a point, of a rectangle such as `aa:ca`, or of an empty list.
    std::optional<std::vector<Cell>> cellsIn(std::string_view value) {
        std::vector<Cell> cells;
        if (trimmed(value).empty())
            return cells;
        const auto first = cellAt(value.substr(0, value.find(':')));
        const auto last = cellAt(value.substr(value.find(':') + 1));
        if (!first || !last)
            return std::nullopt;
        for (int y = std::max(first->y, last->y); y >= std::min(first->y, last->y); --y)
            for (int x = std::min(first->x, last->x); x <= std::max(first->x, last->x); ++x)
                cells.push_back({x, y});
        if ((cells_ += cells.size()) > kMostSgfValues)
            throw InputError("a game may have at most {} set-up stones and marks", kMostSgfValues);
        return cells;
    }

    GameRecord& game_;
    std::span<const int> lines_;
    int number_ = 0;
    bool isOnMainLine_ = true;
    std::size_t cells_ = 0;
};

}  // namespace

void interpretProperties(GameRecord& game, std::span<const int> lines) {
    Interpreter(game, lines).run();
}

}  // namespace pentad::records
