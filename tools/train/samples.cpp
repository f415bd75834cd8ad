#include "tools/train/samples.h"

#include <cmath>
#include <cstddef>
#include <map>

#include "brain/gomoku/search/threats.h"

namespace pentad::train {
namespace {

using namespace gomoku;

constexpr int kBytes = sizeof(std::int16_t);
constexpr int kEntriesPerSide = sizeof(SideWeights) / kBytes;

// The search settles shorter wins by itself, whatever the evaluation says.
constexpr int kShortestWinToLearn = 10;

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

std::vector<Sample::Move> moveTerms(const Board& board, Square chosen) {
    const Color us = board.sideToMove();
    const int ours = sideOf(board.rule(), us);
    const int theirs = sideOf(board.rule(), opponent(us));
    const auto termsOf = [&](Square move) {
        return Sample::Move{
            patternEntry(ours, board.pattern(move, us).code(), PatternRole::Attack),
            patternEntry(theirs, board.pattern(move, opponent(us)).code(), PatternRole::Defence),
            nearnessEntry(ours, 1, nearnessOf(move, board.recentMove(1))),
            nearnessEntry(ours, 2, nearnessOf(move, board.recentMove(2)))};
    };
    std::vector<Sample::Move> moves{termsOf(chosen)};
    for (const Square move : findReplies(board).moves)
        if (move != chosen && board.isLegal(move))
            moves.push_back(termsOf(move));
    moves.shrink_to_fit();
    return moves;
}

double pointsFor(Color color, records::Outcome outcome) {
    if (outcome == records::Outcome::Draw)
        return 0.5;
    return (outcome == records::Outcome::BlackWins) == (color == Color::Black) ? 1 : 0;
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

std::vector<Sample> samplesOf(const PlayedGame& game, double resultShare) {
    std::vector<Sample> samples;
    Board board(Position{game.rule, game.size});
    for (std::size_t ply = 0; ply < game.moves.size(); board.play(Square(game.moves[ply++]))) {
        if (ply == 0 || ply < game.openingLength() || findQuickWin(board) ||
            board.threats(opponent(board.sideToMove())).hasAtLeast(Threat::Five))
            continue;
        const Score score = game.scores[ply - game.openingLength()];
        Sample& sample = samples.emplace_back();
        if (std::abs(pliesToEnd(score).value_or(kShortestWinToLearn)) >= kShortestWinToLearn) {
            const double bySearch = 1 / (1 + std::exp(-double(int(score)) / kPointsPerLogit));
            const double byResult = pointsFor(board.sideToMove(), game.outcome);
            sample.winChance = float(std::lerp(bySearch, byResult, resultShare));
            sample.evaluation = evaluationTerms(board);
        }
        if (!isLoss(score))  // The longest defence is no model of good play.
            sample.moves = moveTerms(board, Square(game.moves[ply]));
    }
    return samples;
}

}  // namespace pentad::train
