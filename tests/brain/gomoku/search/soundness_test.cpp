// What the search owes its caller however it is cut off, on positions from its own games.
#include <gmock/gmock.h>

#include "brain/core/transposition_table.h"
#include "brain/gomoku/board/symmetry.h"
#include "brain/gomoku/search/threats.h"
#include "protocol/records/notation.h"
#include "tests/support/diagram.h"
#include "tests/support/plain_board.h"

namespace pentad::test::soundness_test {

using namespace gomoku;

Position after(std::string_view moves, Rule rule) {
    return Position::after(parsePos(moves), rule, {});
}

// The last positions of quick games under every rule, which is where the tactics are.
std::vector<Position> positionsFromPlay(int games, std::size_t fromEach) {
    Random random(11);
    Engine engine(kMegabyte);
    std::vector<Position> positions;
    for (int game = 0; game < games; ++game) {
        const Rule rule = game % 2 == 0 ? Rule::Renju : kRules[game / 2 % kRules.size()];
        std::vector line{Position::after(randomOpening(rule, {}, 5, random), rule, {})};
        while (line.size() < 60 && !findQuickWin(Board(line.back()))) {
            line.push_back(line.back());
            line.back().play(engine.search(line.back(), {.nodes = 150}).bestMove());
        }
        std::copy_n(line.rbegin(), std::min(fromEach, line.size()), std::back_inserter(positions));
    }
    return positions;
}

// The plain twin of findWinByFours: every move, and every reply to those that threaten five.
bool winsByFours(Board& board, int plies) {
    const Color us = board.sideToMove();
    if (board.threats(us).hasAtLeast(Threat::Five))
        return true;
    bool wins = false;
    for (const Square four : plies >= 3 ? SquareSet(board.emptyCells()) : SquareSet()) {
        if (wins || !board.isLegal(four))
            continue;
        board.play(four);
        wins = board.threats(us).hasAtLeast(Threat::Five) &&
               !board.threats(opponent(us)).hasAtLeast(Threat::Five);
        for (const Square reply : SquareSet(board.emptyCells())) {
            if (!wins || !board.isLegal(reply))
                continue;
            board.play(reply);
            wins = winsByFours(board, plies - 2);
            board.undo();
        }
        board.undo();
    }
    return wins;
}

void expectProofsToStand(const Position& position, const Limits& limits, int lines = 1) {
    std::optional<Score> proof;
    const auto check = [&](const SearchResult& result) {
        EXPECT_EQ(heldTo(proof, result.score()), result.score()) << pictureOf(position);
        if (isWin(result.score()))
            proof = result.score();
    };
    check(Engine(kMegabyte).search(position, limits, {.lines = lines}, check));
}

TEST(Soundness, AProofStandsUntilAQuickerOneReplacesIt) {
    expectProofsToStand(after("i8k5j6e9j7j8k6l5i6h6k8l9", Rule::CaroOverline), {.depth = 6});
    int round = 0;
    for (const Position& position : positionsFromPlay(20, 10)) {
        expectProofsToStand(position, {.nodes = 500 + 37 * round}, 1 + int(round % 5 == 0));
        ++round;
    }
}

void expectSoundMove(const Position& position, std::int64_t nodes) {
    const SearchResult result = Engine(kMegabyte).search(position, {.nodes = nodes});
    if (isDecisive(result.score()))
        return;
    SCOPED_TRACE(fmt::format("{} nodes\n{}", nodes, pictureOf(position)));
    Board board(position);
    if (board.wins(Square(result.bestMove())))
        return;
    board.play(Square(result.bestMove()));
    EXPECT_FALSE(winsByFours(board, kPliesOfAShortWin));
    if (result.depth >= 4) {
        EXPECT_GT(result.lines.front().moves.size(), 1U);
    }
}

TEST(Soundness, ALostMoveHasAReplyHoweverTheSearchIsCutOff) {
    Random random(13);
    int losses = 0;
    for (const Position& position : positionsFromPlay(20, 13)) {
        for (int round = 0; round < 4; ++round) {
            const std::int64_t nodes = random.between(500, 6000);
            const SearchResult result = Engine(kMegabyte).search(position, {.nodes = nodes});
            if (isLoss(result.score()) && result.score() != lossIn(1)) {
                ++losses;
                EXPECT_GT(result.lines.front().moves.size(), 1U) << nodes << pictureOf(position);
            }
        }
    }
    EXPECT_GT(losses, 20);
}

TEST(Soundness, NoMoveIsChosenThatAShortWinByFoursRefutesAndItsLineIsWhole) {
    const Position trap = after(
        "g11f10e10g10i10h10j10l10g9h9l9i9m9j9f8k9h8g8i8j8h7k8i7f7g6k7k6e6l6j6d5f5g4i5h4k11k10n12m11"
        "n8h5h6l8j5j7m5l4m6f3i6e2d1",
        Rule::Renju);
    for (std::int64_t nodes = 1; nodes < 40'000; nodes += nodes / 2 + 1)
        expectSoundMove(trap, nodes);
    expectSoundMove(trap, 30'000);
    Random random(12);
    for (const Position& position : positionsFromPlay(20, 12))
        expectSoundMove(position, 1 + random.below(1 << random.between(1, 13)));
}

TEST(Soundness, NoShortWinByFoursIsOverlooked) {
    int wins = 0;
    for (const Position& position : positionsFromPlay(20, 4)) {
        Board board(position);
        if (winsByFours(board, kPliesOfAShortWin)) {
            EXPECT_TRUE(findWinByFours(board, kPliesOfAShortWin)) << pictureOf(position);
            ++wins;
        } else if (!findQuickWin(board)) {
            EXPECT_FALSE(findWinByFours(board, kPliesOfAShortWin)) << pictureOf(position);
        }
    }
    EXPECT_GT(wins, 3);
}

TEST(Soundness, MirrorImagesAreListedOnce) {
    const std::vector<std::pair<std::string, std::vector<int>>> cases{
        {"h8h9h10h11", {1}}, {"h8i9", {4}}, {"h8", {1, 2, 3, 4, 5, 6, 7}}, {"h8i9j8", {}}};
    for (const auto& [moves, symmetries] : cases) {
        for (const std::int64_t nodes : {1, 300, 10'000}) {
            const SearchResult result =
                Engine(kMegabyte).search(after(moves, Rule::Renju), {.nodes = nodes}, {.lines = 8});
            std::set<Cell> seen;
            for (const ScoredLine& line : result.lines) {
                std::set<Cell> images;
                for (const int symmetry : symmetries)
                    images.insert(transformed(line.moves.front(), symmetry, {}));
                images.erase(line.moves.front());
                EXPECT_THAT(line.same, testing::UnorderedElementsAreArray(images)) << moves;
                EXPECT_TRUE(seen.insert(line.moves.front()).second) << moves;
                seen.merge(images);
            }
            EXPECT_EQ(result.lines.size(), 8U);
        }
    }
}

TEST(Soundness, ABarredMoveLeavesItsMirrorImageOpen) {
    const Position position = after("h8h9h10h11", Rule::Freestyle);
    const SearchResult result = Engine(kMegabyte).search(
        position, {.depth = 2}, {.lines = kLargestArea, .barredMoves = {{6, 8}}});
    const auto image = std::ranges::find(result.lines, Cell{8, 8},
                                         [](const ScoredLine& line) { return line.moves.front(); });
    ASSERT_NE(image, result.lines.end());
    EXPECT_THAT(image->same, testing::IsEmpty());
}

}  // namespace pentad::test::soundness_test
