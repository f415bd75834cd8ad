#include "tools/train/self_player.h"

#include <array>

#include "brain/gomoku/search/openings.h"
#include "brain/gomoku/search/threats.h"

namespace pentad::train {
namespace {

using namespace gomoku;
using records::Outcome;

// The leagues with the most players get the most games.
constexpr std::array kRuleMix{Rule::Freestyle, Rule::Freestyle, Rule::Freestyle,   Rule::Freestyle,
                              Rule::Standard,  Rule::Standard,  Rule::Renju,       Rule::Renju,
                              Rule::Renju,     Rule::Caro,      Rule::CaroOverline};
constexpr int kFewestOpeningStones = 3;
constexpr int kMostOpeningStones = 12;
constexpr int kGamesPerCentralOpening = 6;
constexpr Score kMostLopsidedOpening{200};
constexpr int kTriesForAnOpening = 20;
constexpr std::int64_t kNodesToJudgeAnOpening = 400;

// Each line beside the best one teaches several positions that the game itself never reaches, and
// that a search has to judge all the same. Further along a line, too little depth is left.
constexpr int kLines = 3;
constexpr std::size_t kPliesOfASideLine = 4;

// As renju begins: each stone within a square round the centre that grows with every move.
std::vector<Cell> centralOpening(BoardSize size, Random& random) {
    std::vector<Cell> moves{size.centre()};
    for (const auto stones = std::size_t(random.between(3, 5)); moves.size() < stones;) {
        const int reach = std::min(int(moves.size()), 3);
        const Cell cell{size.centre().x + random.between(-reach, reach),
                        size.centre().y + random.between(-reach, reach)};
        if (size.contains(cell) && std::ranges::find(moves, cell) == moves.end())
            moves.push_back(cell);
    }
    return moves;
}

}  // namespace

PlayedGame SelfPlayer::open(Random& random) {
    const Rule rule = variant_.chosenRule.value_or(kRuleMix[random.below(kRuleMix.size())]);
    const bool isLarge = rule == Rule::Freestyle && random.below(5) < 2 && !variant_.chosenSize;
    PlayedGame game{.rule = rule, .size = isLarge ? BoardSize::square(20) : variant_.size()};
    const bool isCentral = random.below(kGamesPerCentralOpening) == 0;
    engine_.forget();
    for (int tries = 0; tries < kTriesForAnOpening; ++tries) {
        const int most = random.between(kFewestOpeningStones, kMostOpeningStones);
        game.moves = isCentral ? centralOpening(game.size, random)
                               : randomOpening(rule, game.size,
                                               random.between(kFewestOpeningStones, most), random);
        const Score score = engine_
                                .search(Position::after(game.moves, rule, game.size),
                                        {.nodes = kNodesToJudgeAnOpening}, {.weights = weights_})
                                .score();
        if (std::max(score, -score) <= kMostLopsidedOpening)
            break;
    }
    return game;
}

PlayedGame SelfPlayer::play(std::uint64_t seed, std::int64_t index) {
    Random random(seed, index);
    PlayedGame game = open(random);
    game.index = index;
    game.network = weights_->name();
    Position position = Position::after(game.moves, game.rule, game.size);
    for (Score score = Score::Draw;
         int(game.moves.size()) < std::min(kLongestGame, game.size.area());) {
        const ScoredLine& best = game.searches.emplace_back(search(position, score)).front();
        game.moves.push_back(best.moves.front());
        score = best.score;
        if (isDecisive(score)) {
            const bool blackWins = isWin(score) == (position.sideToMove == Color::Black);
            game.outcome = blackWins ? Outcome::BlackWins : Outcome::WhiteWins;
            break;
        }
        position.play(game.moves.back());
    }
    return game;
}

PlayedGame::Search SelfPlayer::search(const Position& position, Score lastScore) {
    const Board board(position);
    const Replies replies = findReplies(board);
    std::vector<Cell> choices;
    for (const Square move : replies.moves)
        if (board.isLegal(move))
            choices.push_back(move.cell());
    if (replies.danger == Danger::Five && choices.size() == 1 && !findQuickWin(board))
        return {{-lastScore, choices}};

    // A depth that is cut off is wasted, so the limit that counts is the one between depths.
    PlayedGame::Search lines =
        engine_
            .search(position, {.nodes = 4 * nodes_, .nodesForNewDepth = nodes_ * 2 / 3},
                    {.weights = weights_,
                     .lines = std::clamp(int(choices.size()), 1, kLines),
                     .stopsWhenForced = false})
            .lines;
    // The game follows the best line, unless that is a proof and so ends it.
    for (ScoredLine& line : lines)
        if (!isDecisive(line.score) || &line != &lines.front())
            line.moves.resize(
                std::min(line.moves.size(), &line == &lines.front() ? 1 : kPliesOfASideLine));
    return lines;
}

}  // namespace pentad::train
