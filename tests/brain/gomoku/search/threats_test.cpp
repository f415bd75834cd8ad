#include "brain/gomoku/search/threats.h"

#include <gmock/gmock.h>

#include <map>

#include "protocol/records/notation.h"
#include "tests/support/diagram.h"
#include "tests/support/plain_board.h"

namespace pentad::test::threats_test {

using namespace gomoku;

void expectWhitesReplies(Rule rule, Danger danger, std::string_view picture) {
    for (const auto& [position, marked] : diagrams(rule, Color::White, picture)) {
        const Replies replies = findReplies(Board(position));
        EXPECT_EQ(replies.danger, danger) << pictureOf(position);
        EXPECT_THAT(cellsOf(replies.moves), testing::UnorderedElementsAreArray(marked))
            << pictureOf(position);
    }
}

TEST(Defences, OpenThreeWithRoomOnBothSidesIsBlockedRightBesideIt) {
    expectWhitesReplies(Rule::Freestyle, Danger::OpenFour, ". . * X X X * . .");
}

TEST(Defences, CrampedAndSplitThreesHaveThreeBlocks) {
    expectWhitesReplies(Rule::Freestyle, Danger::OpenFour, "O * X X X * * . .");
    expectWhitesReplies(Rule::Freestyle, Danger::OpenFour, ". * X * X X * . .");
}

TEST(Defences, OwnFoursAnswerAThree) {
    expectWhitesReplies(Rule::Freestyle, Danger::OpenFour, R"(. . * X X X * . .
                                                              . . . . . . . . .
                                                              O O O * * . . . .)");
}

TEST(Defences, ACaroFourCanAlsoBeEnclosed) {
    expectWhitesReplies(Rule::Freestyle, Danger::Five, "O X X X X * . .");
    expectWhitesReplies(Rule::Caro, Danger::Five, "O X X X X * * .");
    expectWhitesReplies(Rule::Caro, Danger::Five, "O . X X X X * . .");
}

TEST(Defences, AFourThreeIsSpoiledOrItsBlockIsMadeAFour) {
    expectWhitesReplies(Rule::Freestyle, Danger::FourThree, R"(. . . . . . . .
                                                               . . . . . . . .
                                                               . . . . * . . .
                                                               O X X X * * # .
                                                               . . . . X * . .
                                                               . . . . X * . .
                                                               . . . . * O . .
                                                               . . . . . O . .)");
}

TEST(PlayingOut, ACaroFourIsBlockedWhereThatStopsTheFive) {
    for (const auto& [position, marked] : diagrams(Rule::Caro, Color::White, "O . X X X X * . .")) {
        Board board(position);
        std::vector<Cell> moves;
        playOutWin(board, moves);
        EXPECT_EQ(moves, marked) << pictureOf(position);
    }
}

class UnderEachRule : public testing::TestWithParam<Rule> {
protected:
    // Most random positions hold no threat, or a five; these are spread over the kinds of danger.
    template <typename Kind, typename Check>
    void forPositions(int kinds, int each, Kind kindOf, Check check) {
        Random random{std::uint64_t(GetParam())};
        std::map<int, int> counts;
        for (int found = 0; found < kinds * each && !HasFailure();) {
            const Position position =
                randomPosition(GetParam(), {9, 9}, random.between(14, 34), random);
            const Board board(position);
            if (const int kind = kindOf(board); kind > 0 && ++counts[kind] <= each) {
                ++found;
                SCOPED_TRACE(pictureOf(position));
                check(board, PlainBoard(position));
            }
        }
    }
};

TEST_P(UnderEachRule, EveryMoveThatIsLeftOutLoses) {
    const auto dangerOf = [](const Board& board) {
        return board.threats(board.sideToMove()).hasAtLeast(Threat::Five)
                   ? 0
                   : int(findReplies(board).danger);
    };
    forPositions(3, 12, dangerOf, [](const Board& board, PlainBoard plain) {
        const auto [danger, replies] = findReplies(board);
        for (const Cell move : plain.emptyCells()) {
            if (replies.contains(Square(move)) || plain.isFoul(move, board.sideToMove()))
                continue;
            plain.set(move, stoneOf(board.sideToMove()));
            ASSERT_TRUE(plain.winsByFours(opponent(board.sideToMove()), pliesToLose(danger) - 1))
                << cellName(move);
            plain.set(move, Content::Empty);
        }
    });
}

int pliesOfQuickWin(const Board& board) {
    return findQuickWin(board).value_or(QuickWin()).plies;
}

TEST_P(UnderEachRule, EveryQuickWinBeatsEveryDefence) {
    forPositions(3, 15, pliesOfQuickWin, [](const Board& board, PlainBoard plain) {
        const auto [square, plies] = *findQuickWin(board);
        const Color us = board.sideToMove();
        ASSERT_FALSE(plain.isFoul(square.cell(), us));
        ASSERT_EQ(plain.wins(square.cell(), us), plies == 1);
        plain.set(square.cell(), stoneOf(us));
        for (const Cell reply : plies == 1 ? std::vector<Cell>() : plain.emptyCells()) {
            ASSERT_FALSE(plain.wins(reply, opponent(us)));
            const bool isLegal = !plain.isFoul(reply, opponent(us));
            plain.set(reply, stoneOf(opponent(us)));
            ASSERT_TRUE(!isLegal || plain.winsByFours(us, plies - 2)) << cellName(reply);
            plain.set(reply, Content::Empty);
        }
    });
}

TEST_P(UnderEachRule, EveryQuickWinIsPlayedOutAtItsLength) {
    forPositions(3, 300, pliesOfQuickWin, [](Board board, const PlainBoard&) {
        const int plies = pliesOfQuickWin(board);
        const bool blockMayBeAFoul = hasFouls(board.rule(), opponent(board.sideToMove()));
        std::vector<Cell> moves;
        playOutWin(board, moves);
        ASSERT_THAT(moves.size(), testing::AnyOf(plies, blockMayBeAFoul ? 3 : plies));
        ASSERT_TRUE(board.wins(Square(moves.back())));
    });
}

INSTANTIATE_TEST_SUITE_P(Threats, UnderEachRule, testing::ValuesIn(kRules),
                         [](const auto& rule) { return "Rule" + std::to_string(int(rule.param)); });

}  // namespace pentad::test::threats_test
