#pragma once

#include <array>
#include <span>
#include <vector>

#include "brain/core/cpu.h"
#include "brain/core/zobrist.h"
#include "brain/gomoku/board/fouls.h"
#include "brain/gomoku/board/pattern.h"
#include "brain/gomoku/board/position.h"
#include "brain/gomoku/board/scans.h"
#include "brain/gomoku/board/threat_tally.h"

namespace pentad::gomoku {

// A position that knows, for every empty cell, what each colour would make by playing there.
// A move revisits only the cells on its own four lines, and neither it nor its undoing allocates.
class Board {
public:
    // What a move did to one cell.
    struct alignas(16) Change {
        PerColor<Pattern> before;
        PerColor<Pattern> after;
        PerColor<Cross> oldCrosses;
        Square square;
    };

    explicit Board(const Position& position, CpuPath path = fastestCpuPath());

    void play(Square square);
    void undo();

    Rule rule() const { return rule_; }
    BoardSize size() const { return size_; }
    CpuPath cpuPath() const { return path_; }
    Color sideToMove() const { return sideToMove_; }
    Content at(Square square) const { return lines_.at(square); }
    bool isEmpty(Square square) const { return empty_.contains(square); }
    const SquareSet& emptyCells() const { return empty_; }
    int emptyCount() const { return emptyAtStart_ - ply_; }

    // Plies count from the position that the board was built with.
    int ply() const { return ply_; }
    Key key() const { return keyAt(ply_); }
    Key keyAt(int ply) const { return frames_[ply].key; }
    Key keyAfter(Square square) const;
    Square recentMove(int pliesAgo) const;  // 1 or 2; none if there is no such move.
    Square moveLeadingTo(int ply) const { return frames_[ply].move; }
    std::span<const Change> changesLeadingTo(int ply) const;

    Cross cross(Square square, Color color) const { return crosses_[square.index()][color]; }
    Pattern pattern(Square square, Color color) const { return patterns_[square.index()][color]; }
    Threat threat(Square square, Color color) const { return pattern(square, color).threat(); }
    const ThreatTally& threats(Color color) const { return frames_[ply_].tallies[color]; }
    SquareSet cellsWithAtLeast(Threat threat, Color color) const;

    // The empty cells within two steps of a stone, or within four along one of its lines.
    SquareSet cellsNearStones() const;

    // For asking "what if" of a line without making a move.
    Window window(Square square, Direction line) const { return lines_.window(square, line); }
    Shape shapeOf(Window window, Color color) const { return shapeTable_.shapes(window)[color]; }
    Threat threatOf(Cross cross, Color color) const {
        return (*patternTables_[color])[cross].threat();
    }

    // For the side to move, on an empty square.
    Foul foul(Square square) const {
        const bool mayBeFoul =
            hasFouls(rule_, sideToMove_) && looksLikeFoul(threat(square, Color::Black));
        return mayBeFoul ? foulAt(lines_, square) : Foul::None;
    }
    bool wins(Square square) const { return threat(square, sideToMove_) == Threat::Five; }
    bool isLegal(Square square) const { return isEmpty(square) && foul(square) == Foul::None; }
    std::vector<Cell> forbiddenCells() const;

private:
    struct Frame {
        Key key{};
        PerColor<ThreatTally> tallies{};
        int changesEnd = 0;
        Square move;
    };

    void classifyFromScratch(Square square);
    template <int kReach>
    void updatePatterns(Square move);
    void updatePatternsPortably(Square move);
    PENTAD_VECTORISED void updatePatternsVectorised(Square move);

    Rule rule_;
    BoardSize size_;
    CpuPath path_;
    ShapeTable::View shapeTable_;
    PerColor<const PatternTable*> patternTables_;

    Color sideToMove_;
    int ply_ = 0;
    int emptyAtStart_;
    std::array<Square, 2> lastStones_{};  // Of the position at ply 0, the last one first.
    Lines lines_;
    SquareSet onBoard_;
    SquareSet empty_;
    std::array<PerColor<Cross>, Square::kCount> crosses_{};
    PatternGrid patterns_{};
    std::vector<Frame> frames_;
    std::vector<Change> changes_;
};

}  // namespace pentad::gomoku
