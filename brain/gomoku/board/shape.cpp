#include "brain/gomoku/board/shape.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "brain/gomoku/board/row.h"

namespace pentad::gomoku {
namespace {

constexpr int kFiveReach = 4;  // How far from the centre a five through it can stretch.

// Works out one colour's shapes by recursion: add a stone, and see what that makes.
class Classifier {
public:
    Classifier(Rule rule, Color color)
        : rule_(rule), color_(color), own_(stoneOf(color)), enemy_(stoneOf(opponent(color))) {}

    Shape classify(Window window) {
        if (const auto known = known_.find(window.bits()); known != known_.end())
            return known->second;
        const Shape shape = derive(window);
        known_.emplace(window.bits(), shape);
        return shape;
    }

    // One side of a window, with walls on all that lies beyond its first obstacle.
    Window visibleSide(Window window, int sign) const {
        Window visible(0);
        bool hidden = false;
        for (int offset = sign; std::abs(offset) <= Window::kReach; offset += sign) {
            const Content content = hidden ? Content::Wall : window.at(offset);
            hidden = content == enemy_ || content == Content::Wall;
            visible = visible.with(offset, hidden && !isCaro(rule_) ? Content::Wall : content);
        }
        return visible;
    }

private:
    Row rowThroughCentre(Window window) const {
        const auto holds = [window](Content content) {
            return [=](int offset) {
                return std::abs(offset) <= Window::kReach && window.at(offset) == content;
            };
        };
        return rowThrough(holds(own_), holds(enemy_));
    }

    bool wins(Window window) const {
        const Row row = rowThroughCentre(window);
        return rowWins(rule_, color_, row.length(), row.enclosed);
    }

    bool hasWayToFive(Window window) const {
        for (const int offset : window.empties(kFiveReach))
            if (wins(window.with(offset, own_)))
                return true;
        return false;
    }

    // Counting the ways to five is not enough: in caro one stone can spoil two of them.
    Shape kindOfFour(Window window) const {
        for (const int offset : window.empties())
            if (!hasWayToFive(window.with(offset, enemy_)))
                return Shape::Four;
        const bool isStraight = rowThroughCentre(window).length() == 4;
        return hasFouls(rule_, color_) && !isStraight ? Shape::DoubleFour : Shape::OpenFour;
    }

    Shape derive(Window window) {
        if (wins(window))
            return Shape::Five;
        if (rowThroughCentre(window).length() > 5)
            return hasFouls(rule_, color_) ? Shape::Overline : Shape::Dead;
        if (hasWayToFive(window))
            return kindOfFour(window);

        std::array<int, kShapeCount> counts{};
        for (const int offset : window.empties(kFiveReach))
            ++counts[int(classify(window.with(offset, own_)))];
        const auto waysTo = [&](auto... shapes) { return (counts[int(shapes)] + ...); };

        if (const int ways = waysTo(Shape::OpenFour); ways > 0)
            return ways == 1 ? Shape::SplitThree : Shape::OpenThree;
        if (waysTo(Shape::Four) > 0)
            return Shape::ClosedThree;
        if (const int ways = waysTo(Shape::SplitThree, Shape::OpenThree); ways > 0)
            return ways <= 2 ? Shape::SplitTwo : ways == 3 ? Shape::OpenTwo : Shape::WideTwo;
        if (waysTo(Shape::ClosedThree) > 0)
            return Shape::ClosedTwo;
        if (waysTo(Shape::SplitTwo, Shape::OpenTwo, Shape::WideTwo) > 0)
            return Shape::OpenOne;
        return waysTo(Shape::ClosedTwo) > 0 ? Shape::ClosedOne : Shape::Dead;
    }

    Rule rule_;
    Color color_;
    Content own_;
    Content enemy_;
    std::unordered_map<std::uint32_t, Shape> known_;
};

// The thousand ways to fill one side of a window come down to fewer than a hundred that differ.
struct Sides {
    std::vector<std::uint32_t> distinct;
    std::vector<std::uint8_t> numberOf;
};

Sides distinctSides(const Classifier& classifier, int reach, int sign) {
    const int shift = 2 * (sign < 0 ? Window::kReach - reach : Window::kReach + 1);
    Sides sides;
    for (std::uint32_t bits = 0; bits < 1U << 2 * reach; ++bits) {
        const std::uint32_t visible = classifier.visibleSide(Window(bits << shift), sign).bits();
        const auto found = std::ranges::find(sides.distinct, visible);
        sides.numberOf.push_back(std::uint8_t(found - sides.distinct.begin()));
        if (found == sides.distinct.end())
            sides.distinct.push_back(visible);
    }
    return sides;
}

}  // namespace

ShapeTable::ShapeTable(Rule rule)
    : reach_(rule == Rule::Freestyle ? kFiveReach : Window::kReach),
      entries_(std::size_t{1} << 4 * reach_) {
    for (const Color color : kColors) {
        Classifier classifier(rule, color);
        const Sides lows = distinctSides(classifier, reach_, -1);
        const Sides highs = distinctSides(classifier, reach_, 1);

        std::vector<std::vector<std::uint8_t>> rows;
        for (const std::uint32_t high : highs.distinct) {
            std::vector<Shape> shapes;
            for (const std::uint32_t low : lows.distinct)
                shapes.push_back(classifier.classify(Window(low | high)));
            auto& row = rows.emplace_back();
            for (const std::uint8_t low : lows.numberOf)
                row.push_back(std::uint8_t(int(shapes[low]) << 4 * int(color)));
        }
        auto entry = entries_.begin();
        for (const std::uint8_t high : highs.numberOf)
            entry =
                std::transform(rows[high].begin(), rows[high].end(), entry, entry, std::bit_or());
    }
}

const ShapeTable& ShapeTable::of(Rule rule) {
    struct Lazy {
        std::once_flag built;
        std::optional<ShapeTable> table;
    };
    static std::array<Lazy, int(Rule::Caro) + 1> tables;
    Lazy& lazy = tables[int(rule)];
    std::call_once(lazy.built, [&] { lazy.table = ShapeTable(rule); });
    return *lazy.table;
}

}  // namespace pentad::gomoku
