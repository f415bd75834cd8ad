#include "tools/train/lessons.h"

#include <Eigen/Core>
#include <cmath>

#include "brain/gomoku/eval/weights.h"
#include "brain/gomoku/search/threats.h"

namespace pentad::train {
namespace {

using namespace gomoku;

// The search settles shorter wins by itself, whatever the evaluation says.
constexpr int kShortestWinToLearn = 10;

double pointsFor(Color color, records::Outcome outcome) {
    if (outcome == records::Outcome::Draw)
        return 0.5;
    return (outcome == records::Outcome::BlackWins) == (color == Color::Black) ? 1 : 0;
}

std::vector<Square> choices(const Board& board, Square chosen) {
    std::vector<Square> moves{chosen};
    for (const Square move : findReplies(board).moves)
        if (move != chosen && board.isLegal(move))
            moves.push_back(move);
    return moves;
}

}  // namespace

void forEachLesson(const PlayedGame& game, double resultShare, Board& board,
                   const std::function<void(const Lesson&)>& learn) {
    for (std::size_t ply = 0; ply < game.moves.size(); board.play(Square(game.moves[ply++]))) {
        if (ply == 0 || ply < game.openingLength() || findQuickWin(board) ||
            board.threats(opponent(board.sideToMove())).hasAtLeast(Threat::Five))
            continue;
        const Score score = game.scores[ply - game.openingLength()];
        Lesson lesson;
        if (std::abs(pliesToEnd(score).value_or(kShortestWinToLearn)) >= kShortestWinToLearn)
            lesson.winChance = float(std::lerp(
                winChanceOf(score), pointsFor(board.sideToMove(), game.outcome), resultShare));
        if (!isLoss(score))  // The longest defence is no model of good play.
            lesson.moves = choices(board, Square(game.moves[ply]));
        if (lesson.winChance || lesson.moves.size() > 1)
            learn(lesson);
    }
}

float LossSum::addValue(float logit, float winChance) {
    sum_.value += std::max(logit, 0.0F) + std::log1p(std::exp(-std::abs(double{logit}))) -
                  double{winChance} * logit;
    ++values_;
    return 1 / (1 + std::exp(-logit)) - winChance;
}

void LossSum::addPolicy(std::span<float> logits) {
    Eigen::Map<Eigen::ArrayXf> odds(logits.data(), Eigen::Index(logits.size()));
    odds -= odds.maxCoeff();
    const float chosen = odds[0];
    odds = odds.exp();
    const float total = odds.sum();
    sum_.policy += std::log(double{total}) - chosen;
    ++policies_;
    odds /= total;
    odds[0] -= 1;
}

Loss LossSum::mean() const {
    return {sum_.value / std::max(values_, 1), sum_.policy / std::max(policies_, 1)};
}

}  // namespace pentad::train
