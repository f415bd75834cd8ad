#include "tools/train/lessons.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "brain/gomoku/eval/table_weights.h"
#include "brain/gomoku/search/threats.h"

namespace pentad::train {
namespace {

using namespace gomoku;

// The search settles shorter wins by itself, whatever the evaluation says.
constexpr int kShortestWinToLearn = 8;

// The weight of all later scores beside a position's own.
constexpr double kTrustInLaterScores = 0.8;
constexpr double kTrustInLongHindsight = 0.9;

// Nearer to certainty, a small change of chance would be a vast one of score.
constexpr double kLeastChance = 0.01;

// A move that scores this much less than another gets 1/e of its share.
constexpr double kPointsOfDoubt = 40;

double pointsFor(Color color, records::Outcome outcome) {
    if (outcome == records::Outcome::Draw)
        return 0.5;
    return (outcome == records::Outcome::BlackWins) == (color == Color::Black) ? 1 : 0;
}

Score scoreOf(double winChance) {
    const double chance = std::clamp(winChance, kLeastChance, 1 - kLeastChance);
    return Score(std::lround(kPointsPerLogit * std::log(chance / (1 - chance))));
}

// One search is noisy, and so is the result. A decaying mean of all that follows is steadier.
std::vector<double> chancesInHindsight(const PlayedGame& game, double trust) {
    std::vector<double> chances(game.searches.size());
    double later = pointsFor(Color((game.moves.size() + 1) % 2), game.outcome);
    for (std::size_t i = chances.size(); i-- > 0; later = 1 - later) {
        later = std::lerp(winChanceOf(game.searches[i].front().score), later, trust);
        chances[i] = later;
    }
    return chances;
}

class Teacher {
public:
    Teacher(Board& board, Shard slice, const std::function<void(const Lesson&)>& learn)
        : board_(board), slice_(slice), learn_(learn) {}

    // `lines` all start here, the best first.
    void teach(std::span<const ScoredLine> lines, double winChance) {
        if (!slice_.owns(positions_++) || board_.ply() == 0 || findQuickWin(board_) ||
            board_.threats(opponent(board_.sideToMove())).hasAtLeast(Threat::Five))
            return;
        const Score score = lines.front().score;
        Lesson lesson;
        if (std::abs(pliesToEnd(score).value_or(kShortestWinToLearn)) >= kShortestWinToLearn)
            lesson.winChance = float(isDecisive(score) ? winChanceOf(score) : winChance);
        if (!isLoss(score))  // The longest defence is no model of good play.
            chooseMoves(lines.first(std::min(lines.size(), lesson.shares.size())), lesson);
        if (lesson.winChance || lesson.moves.size() > 1)
            learn_(lesson);
    }

    // Every position on a line has the line's score, and the next move for its best. What the
    // search misjudged on its best line it probably misjudged on all, so `surprise` is added.
    void teachAlong(const ScoredLine& line, Score surprise) {
        const int start = board_.ply();
        Score score = line.score;
        for (std::size_t i = 1; i < line.moves.size() && !board_.wins(Square(line.moves[i - 1]));
             ++i) {
            board_.play(Square(line.moves[i - 1]));
            score = -delayed(score, -1);
            surprise = -surprise;
            teach(std::array{ScoredLine{score, {line.moves[i]}}}, winChanceOf(score + surprise));
        }
        while (board_.ply() > start)
            board_.undo();
    }

private:
    void chooseMoves(std::span<const ScoredLine> lines, Lesson& lesson) const {
        SquareSet others = findReplies(board_).moves;
        float total = 0;
        for (const ScoredLine& line : lines) {
            const double lag = std::max(double(lines.front().score - line.score), 0.0);
            total += lesson.shares[lesson.moves.size()] = float(std::exp(-lag / kPointsOfDoubt));
            others.erase(lesson.moves.emplace_back(line.moves.front()));
        }
        for (float& share : lesson.shares)
            share /= total;
        for (const Square move : others)
            if (board_.isLegal(move))
                lesson.moves.push_back(move);
    }

    Board& board_;
    Shard slice_;
    const std::function<void(const Lesson&)>& learn_;
    std::int64_t positions_ = 0;
};

}  // namespace

void forEachLesson(const PlayedGame& game, Hindsight hindsight, Shard slice, Board& board,
                   const std::function<void(const Lesson&)>& learn) {
    const std::vector<double> chances =
        chancesInHindsight(game, hindsight.isLong ? kTrustInLongHindsight : kTrustInLaterScores);
    Teacher teacher(board, slice, learn);
    for (std::size_t ply = 0; ply < game.moves.size(); board.play(Square(game.moves[ply++]))) {
        if (ply < game.openingLength())
            continue;
        const PlayedGame::Search& search = game.searches[ply - game.openingLength()];
        const double chance = chances[ply - game.openingLength()];
        const double result = pointsFor(board.sideToMove(), game.outcome);
        teacher.teach(search, std::lerp(chance, result, hindsight.resultShare));
        const Score surprise = scoreOf(chance) - scoreOf(winChanceOf(search.front().score));
        for (const ScoredLine& line : search)
            teacher.teachAlong(line, hindsight.isLong ? surprise : Score::Draw);
    }
}

float LossSum::addValue(float logit, float winChance) {
    sum_.value += std::max(logit, 0.0F) + std::log1p(std::exp(-std::abs(double{logit}))) -
                  double{winChance} * logit;
    ++values_;
    return 1 / (1 + std::exp(-logit)) - winChance;
}

void LossSum::addPolicy(std::span<float> logits, const Shares& shares) {
    Eigen::Map<Eigen::ArrayXf> odds(logits.data(), Eigen::Index(logits.size()));
    const Eigen::Map<const Eigen::ArrayXf> wanted(
        shares.data(), Eigen::Index(std::min(shares.size(), logits.size())));
    odds -= odds.maxCoeff();
    const float liked = (odds.head(wanted.size()) * wanted).sum();
    odds = odds.max(-30.0F).exp();  // The floor keeps slow denormal numbers out.
    const float total = odds.sum();
    sum_.policy += std::log(double{total}) - liked;
    ++policies_;
    odds /= total;
    odds.head(wanted.size()) -= wanted;
}

Loss LossSum::mean() const {
    return {sum_.value / std::max(values_, 1), sum_.policy / std::max(policies_, 1)};
}

}  // namespace pentad::train
