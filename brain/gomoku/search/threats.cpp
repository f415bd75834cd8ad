#include "brain/gomoku/search/threats.h"

#include <cassert>

namespace pentad::gomoku {
namespace {

// A cell on which `attacker` threatens something, and the questions one can ask about it.
class Attack {
public:
    Attack(const Board& board, Square square, Color attacker)
        : board_(board),
          square_(square),
          attacker_(attacker),
          defender_(opponent(attacker)),
          cross_(board.cross(square, attacker)) {}

    // The cells on which a defending stone leaves less than `threat`.
    SquareSet spoilers(Threat threat) const {
        const Shape weakestPart = threat == Threat::Five       ? Shape::Five
                                  : threat == Threat::OpenFour ? Shape::Four
                                                               : Shape::SplitThree;
        SquareSet cells;
        cells.insert(square_);
        for (const Direction line : kDirections) {
            if (cross_[line] < weakestPart)
                continue;
            for (const int offset : window(line).empties()) {
                const Cross left = cross_.with(line, shapeWith(line, offset, defender_));
                if (board_.threatOf(left, attacker_) < threat)
                    cells.insert(square_.step(line, offset));
            }
        }
        return cells;
    }

    // A four-three wins unless the forced block makes a four in turn, or the three is a sham.
    bool isWinningFourThree() const {
        bool blockMakesFour = false;
        forEachBlock([&](Square block) {
            blockMakesFour |= board_.threat(block, defender_) >= Threat::Suspect;
        });
        return !blockMakesFour && (!hasFouls(board_.rule(), attacker_) || threeIsFreeOfFouls());
    }

    // Besides spoiling a four-three, one can prepare to answer its four with a four.
    SquareSet defencesToFourThree() const {
        SquareSet cells = spoilers(Threat::FourThree);
        forEachBlock([&](Square block) {
            for (const Direction line : kDirections) {
                if (board_.cross(block, defender_)[line] < Shape::ClosedThree)
                    continue;
                const Window around = board_.window(block, line);
                for (const int offset : around.empties())
                    if (board_.shapeOf(around.with(offset, stoneOf(defender_)), defender_) >=
                        Shape::Four)
                        cells.insert(block.step(line, offset));
            }
        });
        // In caro, a stone at one end of the four's line offers a new block at the other end.
        if (isCaro(board_.rule()))
            for (const int offset : window(fourLine()).empties())
                cells.insert(square_.step(fourLine(), offset));
        return cells;
    }

private:
    Window window(Direction line) const { return board_.window(square_, line); }

    Shape shapeWith(Direction line, int offset, Color added) const {
        return board_.shapeOf(window(line).with(offset, stoneOf(added)), attacker_);
    }

    Direction lineWith(Shape weakest, Shape strongest) const {
        for (const Direction line : kDirections)
            if (cross_[line] >= weakest && cross_[line] <= strongest)
                return line;
        assert(false);
        return Direction::Row;
    }
    Direction fourLine() const { return lineWith(Shape::Four, Shape::Four); }

    template <typename Visit>
    void forEachBlock(Visit visit) const {
        const Direction line = fourLine();
        for (const int offset : window(line).empties())
            if (shapeWith(line, offset, defender_) < Shape::Four)
                visit(square_.step(line, offset));
    }

    // If a way to extend the three so much as looks like a foul, the search has to decide.
    bool threeIsFreeOfFouls() const {
        const Direction line = lineWith(Shape::SplitThree, Shape::OpenThree);
        for (const int offset : window(line).empties()) {
            const Cross extension = board_.cross(square_.step(line, offset), attacker_);
            if (shapeWith(line, offset, attacker_) == Shape::OpenFour &&
                board_.threatOf(extension.with(line, Shape::OpenFour), attacker_) !=
                    Threat::OpenFour)
                return false;
        }
        return true;
    }

    const Board& board_;
    Square square_;
    Color attacker_;
    Color defender_;
    Cross cross_;
};

Square firstCellWith(const Board& board, Threat threat) {
    const SquareSet cells = board.cellsWithAtLeast(threat, board.sideToMove());
    auto cell = cells.begin();
    while (board.threat(*cell, board.sideToMove()) != threat)
        ++cell;
    return *cell;
}

// One move has to spoil all of the opponent's cells at once.
SquareSet commonSpoilers(const Board& board, Threat threat) {
    const Color them = opponent(board.sideToMove());
    SquareSet common = board.emptyCells();
    for (const Square square : board.cellsWithAtLeast(threat, them))
        common &= Attack(board, square, them).spoilers(threat);
    return common;
}

std::optional<SquareSet> defencesToFourThrees(const Board& board) {
    const Color them = opponent(board.sideToMove());
    std::optional<SquareSet> common;
    for (const Square square : board.cellsWithAtLeast(Threat::FourThree, them)) {
        const Attack attack(board, square, them);
        if (!attack.isWinningFourThree())
            continue;
        if (common)
            *common &= attack.defencesToFourThree();
        else
            common = attack.defencesToFourThree();
    }
    return common;
}

// A four of our own takes the initiative, so it answers any danger short of a five.
Replies withCounterFours(const Board& board, Danger danger, SquareSet defences) {
    if (board.threats(board.sideToMove()).hasAtLeast(Threat::Suspect))
        defences |= board.cellsWithAtLeast(Threat::Suspect, board.sideToMove());
    return {danger, defences};
}

// The defender is to move. Counts from the four to the five, against the best block.
std::optional<int> pliesToWinAfterFour(Board& board, int plies) {
    int slowest = 1 + pliesToLose(Danger::Five);
    for (const Square block : blocksOfFive(board)) {
        if (board.foul(block) != Foul::None)
            continue;
        board.play(block);
        const auto win = findWinByFours(board, plies - 2);
        board.undo();
        if (!win)
            return std::nullopt;
        slowest = std::max(slowest, 2 + win->plies);
    }
    return slowest;
}

// The cell that the attacker wants most. In caro, not each cell of a five is a block of it.
Square plainestDefence(const Board& board) {
    const Replies replies = findReplies(board);
    if (replies.danger == Danger::None)
        return {};
    const auto urgency = [&](Square cell) {
        return std::pair(replies.danger == Danger::Five && replies.moves.contains(cell),
                         board.threat(cell, opponent(board.sideToMove())));
    };
    Square best;
    for (const Square cell : board.emptyCells())
        if (board.isLegal(cell) && (best.isNone() || urgency(cell) > urgency(best)))
            best = cell;
    return best;
}

}  // namespace

std::optional<QuickWin> findQuickWin(const Board& board) {
    const Color us = board.sideToMove();
    const ThreatTally ours = board.threats(us);
    const ThreatTally theirs = board.threats(opponent(us));
    if (ours.hasAtLeast(Threat::Five))
        return QuickWin{firstCellWith(board, Threat::Five), 1};
    if (theirs.hasAtLeast(Threat::Five))
        return std::nullopt;
    if (ours.hasAtLeast(Threat::OpenFour))
        return QuickWin{firstCellWith(board, Threat::OpenFour), 3};
    if (ours.hasAtLeast(Threat::FourThree))
        for (const Square square : board.cellsWithAtLeast(Threat::FourThree, us))
            if (Attack(board, square, us).isWinningFourThree())
                return QuickWin{square, 5};
    if (ours.count(Threat::DoubleThree) > 0 && !theirs.hasAtLeast(Threat::Suspect) &&
        !hasFouls(board.rule(), us))
        return QuickWin{firstCellWith(board, Threat::DoubleThree), 5};
    return std::nullopt;
}

std::optional<QuickWin> findWinByFours(Board& board, int plies) {
    const Color us = board.sideToMove();
    if (const auto win = findQuickWin(board); win && win->plies <= plies)
        return win;
    if (plies < 3 || !board.threats(us).hasAtLeast(Threat::Suspect))
        return std::nullopt;
    std::optional<QuickWin> quickest;
    for (const Square four : board.cellsWithAtLeast(Threat::Suspect, us)) {
        if (board.foul(four) != Foul::None)
            continue;
        board.play(four);
        const bool isForcing = board.threats(us).hasAtLeast(Threat::Five) &&
                               !board.threats(opponent(us)).hasAtLeast(Threat::Five);
        const auto needed = isForcing ? pliesToWinAfterFour(board, plies) : std::nullopt;
        board.undo();
        if (needed && (!quickest || *needed < quickest->plies))
            quickest = {four, *needed};
    }
    return quickest;
}

SquareSet blocksOfFive(const Board& board) {
    if (isCaro(board.rule()))
        return commonSpoilers(board, Threat::Five);
    const Color them = opponent(board.sideToMove());
    return board.threats(them).count(Threat::Five) == 1 ? board.cellsWithAtLeast(Threat::Five, them)
                                                        : SquareSet();
}

Replies findReplies(const Board& board) {
    const ThreatTally theirs = board.threats(opponent(board.sideToMove()));
    if (theirs.hasAtLeast(Threat::Five))
        return {Danger::Five, blocksOfFive(board)};
    if (theirs.hasAtLeast(Threat::OpenFour))
        return withCounterFours(board, Danger::OpenFour, commonSpoilers(board, Threat::OpenFour));
    if (theirs.hasAtLeast(Threat::FourThree))
        if (const auto defences = defencesToFourThrees(board))
            return withCounterFours(board, Danger::FourThree, *defences);
    const SquareSet near = board.cellsNearStones();
    return {Danger::None, near.empty() ? board.emptyCells() : near};
}

void playOutWin(Board& board, std::vector<Cell>& moves) {
    while (board.emptyCount() > 0) {
        const auto win = findWinByFours(board, kPliesOfAShortWin);
        const Square move = win ? win->move : plainestDefence(board);
        if (move.isNone())
            return;
        moves.push_back(move.cell());
        if (board.wins(move))
            return;
        board.play(move);
    }
}

}  // namespace pentad::gomoku
