#include "tools/train/tutor/tutored_game.h"

#include "brain/gomoku/eval/weights.h"
#include "brain/gomoku/search/threats.h"

namespace pentad::tutor {
namespace {

using namespace gomoku;

constexpr std::array<Round, 3> kThoroughRounds{{{8, 1}, {4, 3}, {2, 6}}};
constexpr Manner kTutorsManner{kThoroughRounds, 1, 0.5F, 0.02};

// A pupil needs many different positions, with the slips that fill the tree of an alpha-beta
// search.
constexpr std::array<Round, 2> kHastyRounds{{{5, 1}, {2, 2}}};
constexpr Manner kPupilsManner{kHastyRounds, 1.5F, 1, 0.04};
constexpr double kShareOfWinsTaught = 0.1;

constexpr int kMostMoves = 130;
constexpr float kTrustInLaterTurns = 0.9F;

// An opening is played less often the further its win chance is from even.
constexpr double kUsualTilt = 0.17;
constexpr double kShareOfAnyOpening = 0.02;

}  // namespace

TutoredGame::TutoredGame(const Position& opening, Learner learner, Sheet& lessons, Random& random)
    : learner_(learner),
      lessons_(lessons),
      random_(random),
      board_(opening),
      tables_(board_, Weights::builtIn()->tables()),
      tree_(board_, [this](Square four) { teachWin(four); }) {}

bool TutoredGame::advance(const Sheet& questions, int row) {
    const bool isNew = !std::exchange(isPlanted_, true);
    if (!isNew)
        tree_.answer(questions, row);
    if (isNew ? !tree_.plant() : !isWorthPlaying() || !findQuestion())
        return false;
    questions.write(row, board_, tables_, tree_.movesAsked());
    return true;
}

bool TutoredGame::isWorthPlaying() {
    if (hasBegun())
        return true;
    const double tilt = (tree_.root().winChance() - 0.5) / kUsualTilt;
    return random_.fraction() < kShareOfAnyOpening + std::exp(-tilt * tilt);
}

bool TutoredGame::findQuestion() {
    do {
        if (!choice_)
            choice_.emplace(tree_.root(),
                            learner_ == Learner::Tutor ? kTutorsManner : kPupilsManner, random_);
        while (Edge* edge = choice_->next())
            if (tree_.explore(*edge))
                return true;
    } while (makeMove());
    if (learner_ == Learner::Tutor)
        teachTurns();
    return false;
}

// A game goes on along its proof, which costs no questions. Its last move stays off the board.
bool TutoredGame::makeMove() {
    Edge& edge = choice_->move(random_);
    Turn& turn = turns_.emplace_back(
        Turn{{}, choice_->improvedPolicy(), choice_->winChance(), edge.winChance});
    if (tree_.root().guess)
        for (const Edge& other : tree_.root().edges)
            turn.moves.push_back(other.move);
    if (!edge.child || board_.ply() == kMostMoves)
        return false;
    choice_.reset();
    tree_.follow(edge);
    return true;
}

// A turn's chance is mended by how much better its move turned out than was thought. So a move that
// was known to be bad is not held against the position.
void TutoredGame::teachTurns() {
    float later = turns_.back().chanceOfMove;
    for (; !turns_.empty(); turns_.pop_back()) {
        const Turn& turn = turns_.back();
        while (board_.ply() >= std::ssize(turns_))
            board_.undo();
        const float chance = std::clamp(
            turn.winChance + kTrustInLaterTurns * (later - turn.chanceOfMove), 0.0F, 1.0F);
        later = 1 - chance;
        if (const auto row = turn.moves.empty() ? std::nullopt : lessons_.claimRow()) {
            lessons_.write(*row, board_, tables_, turn.moves);
            lessons_.winChances[*row] = chance;
            for (std::size_t i = 0; i < turn.moves.size(); ++i)
                lessons_.shareOf(*row, turn.moves[i]) = turn.policy[i];
        }
    }
}

void TutoredGame::teachWin(Square four) {
    if (learner_ == Learner::Tutor || random_.fraction() >= kShareOfWinsTaught)
        return;
    if (const auto row = lessons_.claimRow()) {
        std::vector<Square> moves;
        for (const Square move : findReplies(board_).moves)
            if (board_.isLegal(move))
                moves.push_back(move);
        lessons_.write(*row, board_, tables_, moves);
        lessons_.winChances[*row] = lessons_.shareOf(*row, four) = 1;
    }
}

}  // namespace pentad::tutor
