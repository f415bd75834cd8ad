#include "tools/train/table_samples.h"

#include <cstddef>
#include <map>

namespace pentad::train {
namespace {

using namespace gomoku;

constexpr int kBytes = sizeof(std::int16_t);
constexpr int kEntriesPerSide = sizeof(SideWeights) / kBytes;

using Counts = std::map<int, int>;

// Adds the patterns on the board as seen by `us`, whether or not it is our turn.
void countPatterns(const Board& board, Color us, Counts& counts) {
    for (const Color color : kColors) {
        const auto role = color == board.sideToMove() ? PatternRole::ToMove : PatternRole::Waiting;
        const int side = sideOf(board.rule(), color);
        for (const Square square : board.emptyCells())
            counts[patternEntry(side, board.pattern(square, color).code(), role)] +=
                color == us ? 1 : -1;
    }
}

std::vector<Sample::Term> evaluationTerms(Board& board) {
    const Color us = board.sideToMove();
    Counts counts{{tempoEntry(sideOf(board.rule(), us), tempoOf(board)), 2}};
    countPatterns(board, us, counts);
    const Square last = board.recentMove(1);
    board.undo();
    countPatterns(board, us, counts);
    board.play(last);

    std::vector<Sample::Term> terms;
    terms.reserve(counts.size());
    for (const auto& [entry, halves] : counts)
        if (halves != 0)
            terms.push_back({entry, halves});
    return terms;
}

Sample::Move moveTerms(const Board& board, Square move) {
    const Color us = board.sideToMove();
    const int ours = sideOf(board.rule(), us);
    const int theirs = sideOf(board.rule(), opponent(us));
    return {patternEntry(ours, board.pattern(move, us).code(), PatternRole::Attack),
            patternEntry(theirs, board.pattern(move, opponent(us)).code(), PatternRole::Defence),
            nearnessEntry(ours, 1, nearnessOf(move, board.recentMove(1))),
            nearnessEntry(ours, 2, nearnessOf(move, board.recentMove(2)))};
}

}  // namespace

int patternEntry(int side, int code, PatternRole role) {
    return side * kEntriesPerSide + code * int(sizeof(PatternWeights)) / kBytes + int(role);
}

int tempoEntry(int side, int tempo) {
    return side * kEntriesPerSide + int(offsetof(SideWeights, tempo)) / kBytes + tempo;
}

int nearnessEntry(int side, int pliesAgo, int nearness) {
    return side * kEntriesPerSide + int(offsetof(SideWeights, nearness)) / kBytes +
           (pliesAgo - 1) * kNearnessCount + nearness;
}

std::vector<Sample> samplesOf(const PlayedGame& game, double resultShare, Shard slice) {
    std::vector<Sample> samples;
    Board board(Position{game.rule, game.size});
    forEachLesson(game, {resultShare}, slice, board, [&](const Lesson& lesson) {
        Sample& sample = samples.emplace_back();
        if (lesson.winChance) {
            sample.winChance = *lesson.winChance;
            sample.evaluation = evaluationTerms(board);
        }
        sample.shares = lesson.shares;
        sample.moves.reserve(lesson.moves.size());
        for (const Square move : lesson.moves)
            sample.moves.push_back(moveTerms(board, move));
    });
    return samples;
}

}  // namespace pentad::train
