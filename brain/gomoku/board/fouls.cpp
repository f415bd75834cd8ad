#include "brain/gomoku/board/fouls.h"

#include "brain/gomoku/board/pattern.h"

namespace pentad::gomoku {
namespace {

class FoulJudge {
public:
    explicit FoulJudge(const Lines& lines) : lines_(lines) {}

    Foul judge(Square square) {
        const Cross cross = crossAt(square);
        if (cross.count(Shape::Five) > 0)
            return Foul::None;
        if (cross.count(Shape::Overline) > 0)
            return Foul::Overline;
        if (cross.fours() > 1)
            return Foul::DoubleFour;
        if (cross.openThrees() > 1 && realThrees(square, cross) > 1)
            return Foul::DoubleThree;
        return Foul::None;
    }

private:
    Cross crossAt(Square square) const {
        Cross cross;
        for (const Direction direction : kDirections)
            cross = cross.with(direction, shapeOf(lines_.window(square, direction)));
        return cross;
    }

    Shape shapeOf(Window window) const { return shapes_.shape(window, Color::Black); }

    // Each level of the recursion adds a stone, so it ends by itself.
    int realThrees(Square square, Cross cross) {
        lines_.toggle(square, Content::Black);
        int count = 0;
        for (const Direction direction : kDirections)
            count += int(isOpenThree(cross[direction]) && canBecomeOpenFour(square, direction));
        lines_.toggle(square, Content::Black);
        return count;
    }

    // A move that makes five in another line does not count here: the tournament managers agree.
    bool canBecomeOpenFour(Square square, Direction direction) {
        const Window window = lines_.window(square, direction);
        for (const int offset : window.empties()) {
            const Square extension = square.step(direction, offset);
            if (shapeOf(window.with(offset, Content::Black)) == Shape::OpenFour &&
                crossAt(extension).count(Shape::Five) == 0 && judge(extension) == Foul::None)
                return true;
        }
        return false;
    }

    const ShapeTable& shapes_ = ShapeTable::of(Rule::Renju);
    Lines lines_;
};

}  // namespace

std::string_view foulName(Foul foul) {
    constexpr std::array kNames{"no foul", "overline", "double four", "double three"};
    return kNames[int(foul)];
}

Foul foulAt(const Lines& lines, Square square) {
    return FoulJudge(lines).judge(square);
}

}  // namespace pentad::gomoku
