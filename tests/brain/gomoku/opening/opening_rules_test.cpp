#include <gmock/gmock.h>

#include <set>

#include "brain/gomoku/board/symmetry.h"
#include "brain/gomoku/opening/chooser.h"
#include "brain/gomoku/opening/named_openings.h"
#include "brain/table_size.h"
#include "protocol/basics/cell_names.h"
#include "protocol/basics/input_error.h"

namespace pentad::test::opening_rules_test {

using namespace gomoku;
using enum OpeningRule;
using testing::HasSubstr;

constexpr std::array kOpeningRules{Swap2, Yamaguchi, Soosorv8, Taraguchi10};

OpeningGame gameAfter(OpeningRule rule, std::string_view decisions) {
    return {rule, rule == Swap2 ? Rule::Freestyle : Rule::Renju, {}, parseDecisions(decisions)};
}

// The player behind each decision: 1 is the opener.
std::string playersOf(OpeningRule rule, std::string_view decisions) {
    OpeningGame game = gameAfter(rule, "");
    std::string players;
    for (const Decision& decision : parseDecisions(decisions)) {
        EXPECT_FALSE(game.isOver());
        players += (game.decider() == Color::White) == game.isSwapped() ? '1' : '2';
        game.make(decision);
    }
    EXPECT_TRUE(game.isOver());
    return players;
}

Decisions turnAfter(OpeningRule rule, std::string_view decisions, int seed = 1,
                    Limits limits = {.nodes = 60'000}) {
    Engine engine(kMegabyte);
    Random random(seed);
    return takeOpeningTurn({engine, Weights::builtIn(), std::move(limits)},
                           gameAfter(rule, decisions), random);
}

TEST(OpeningRules, GiveEachDecisionToTheRightPlayer) {
    EXPECT_EQ(playersOf(Swap2, "a1, o15, h8, swap"), "1112");
    EXPECT_EQ(playersOf(Swap2, "a1, o15, h8, more, b2, c3, stay"), "1112221");
    EXPECT_EQ(playersOf(Yamaguchi, "h8, h9, j10, declare 2, swap, a1, offer b2, offer c3, c3"),
              "111121221");
    EXPECT_EQ(playersOf(Soosorv8, "h8, i9, f6, swap, a1, declare 1, swap, offer b2, b2"),
              "111211212");
    EXPECT_EQ(playersOf(Taraguchi10, "h8, swap, g7, stay, j10, swap, k11, swap, l12, stay"),
              "1212212121");
    EXPECT_EQ(playersOf(Taraguchi10,
                        "h8, stay, g7, stay, j9, stay, k11, more, offer a1, offer a2, offer a3, "
                        "offer a4, offer a5, offer a6, offer a7, offer a8, offer a9, offer o1, o1"),
              "1221122111111111112");
}

TEST(OpeningRules, AGlanceLeavesTheEnginesTableUntouched) {
    const OpeningGame game = gameAfter(Swap2, "h8, h9, j10");
    Engine used(kMegabyte);
    Random random(1);
    takeOpeningTurn({used, Weights::builtIn(), {.nodes = 1}}, game, random);
    EXPECT_EQ(used.search(game.position(), {.depth = 5}).nodes,
              Engine(kMegabyte).search(game.position(), {.depth = 5}).nodes);
}

TEST(OpeningRules, SayWhyADecisionIsRefused) {
    const std::string fourInARow = "h8, h9, h10, stay, h7, declare 3, stay, offer i9";
    const std::vector<std::tuple<OpeningRule, std::string, std::string, std::string>> cases{
        {Soosorv8, "", "h9", "h9 is not the centre"},
        {Soosorv8, "h8", "h10", "outside the central 3x3"},
        {Yamaguchi, "h8, h9", "k8", "outside the central 5x5"},
        {Taraguchi10, "h8, stay, h9, stay, h10, stay", "l8", "outside the central 7x7"},
        {Taraguchi10, "h8, stay, h9, stay, h10, stay, k8, stay", "m8", "central 9x9"},
        {Taraguchi10, "h8", "more", "stay White or swap to Black"},
        {Swap2, "h8", "h8", "h8 is taken"},
        {Swap2, "h8", "p8", "off the board"},
        {Swap2, "h8, h9, h10", "h11", "or add 2 stones"},
        {Swap2, "h8, h9, h10, stay", "swap", "the opening is over"},
        {Soosorv8, "h8, h9, h10, stay, h7", "declare 9", "from 1 to 8"},
        {Soosorv8, fourInARow, "offer g9", "g9 mirrors i9"},
        {Soosorv8, "h8, i8, j8, stay, i9, declare 2, stay, offer j9", "offer h9", "h9 mirrors j9"},
        {Soosorv8, fourInARow, "offer i9", "offered already"},
        {Soosorv8, fourInARow, "i9", "offer fifth move 2 of 3"},
        {Soosorv8, fourInARow + ", offer i8, offer i7", "g9", "g9 was not offered"}};
    for (const auto& [rule, before, decision, objection] : cases)
        EXPECT_THAT(gameAfter(rule, before).objectionTo(parseDecisions(decision).front()),
                    HasSubstr(objection));
    EXPECT_THROW(OpeningGame(Soosorv8, Rule::Renju, BoardSize::square(8)), InputError);
}

// The least of the eight pictures of the stones and the offer, each moved into the corner.
std::vector<std::pair<Cell, int>> shapeOf(const Position& position, Cell offer) {
    std::set<std::vector<std::pair<Cell, int>>> pictures;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        std::vector<std::pair<Cell, int>> picture{{transformed(offer, symmetry, {}), 0}};
        for (const Stone& stone : position.stones)
            picture.emplace_back(transformed(stone.cell, symmetry, {}), int(stone.content));
        std::ranges::sort(picture);
        const Cell first = picture.front().first;
        for (auto& [cell, content] : picture)
            cell = {cell.x - first.x, cell.y - first.y};
        pictures.insert(picture);
    }
    return *pictures.begin();
}

TEST(OpeningRules, RefuseJustTheOffersThatMakeTheSameShape) {
    Random random(1);
    int mirrored = 0;
    for (int round = 0; round < 100; ++round) {
        OpeningGame game = gameAfter(Taraguchi10, "");
        while (game.offers().empty()) {
            const Decisions options = game.options();
            const bool hasMore = options.back().kind == Decision::Kind::More;
            game.make(hasMore ? options.back() : options[random.below(int(options.size()))]);
        }
        const Board board(game.position());
        const auto offered = shapeOf(game.position(), game.offers().front());
        for (const Square square : board.emptyCells()) {
            const bool isSame = shapeOf(game.position(), square.cell()) == offered;
            ASSERT_EQ(game.objectionTo(Decision::offer(square.cell())).empty(), !isSame);
            mirrored += int(isSame && square.cell() != game.offers().front());
        }
    }
    EXPECT_GT(mirrored, 0);
}

TEST(Chooser, OffersNoTwoMovesOfTheSameShape) {
    for (const char* four :
         {"h8, i8, j8, stay, i9", "h8, h9, i9, stay, i8", "h8, h9, h10, stay, h7"})
        EXPECT_EQ(turnAfter(Soosorv8, four + std::string(", declare 8, stay")).size(), 8) << four;
}

TEST(OpeningRules, DecisionsAreReadAsTheyAreWrittenOrTyped) {
    const std::string text = "h8, swap, stay, more, declare 12, offer o15";
    EXPECT_EQ(toText(parseDecisions(text)), text);
    EXPECT_EQ(toText(parseDecisions(" H8,SWAP , Offer  G7\r")), "h8, swap, offer g7");
    for (const char* wrong : {"swap now", "offer", "declare", "declare 0", "h8 h9", "h8, ,h9", "x"})
        EXPECT_THROW(parseDecisions(wrong), InputError) << wrong;
}

TEST(Chooser, GetsThroughEveryRuleOnAnyBoardAgainstAnyone) {
    Engine engine(kMegabyte);
    Random random(1);
    for (int round = 0; round < 24; ++round) {
        const OpeningRule rule = kOpeningRules[round % 4];
        const BoardSize size =
            rule == Swap2 && round < 8 ? BoardSize{5, 5} : BoardSize{9 + round / 2, 9 + round % 7};
        OpeningGame game(rule, kRules[round % 5], size);
        engine.forget();
        while (!game.isOver()) {
            const Color decider = game.decider();
            const Deliberation deliberation{engine, Weights::builtIn(), {.nodes = 1}};
            for (const Decision& decision : random.below(2) == 0
                                                ? takeOpeningTurn(deliberation, game, random)
                                                : takeOpeningTurnAtRandom(game, random)) {
                ASSERT_EQ(game.decider(), decider);
                ASSERT_NO_THROW(game.make(decision));
            }
        }
    }
}

TEST(Chooser, ProposesAnEvenSwap2OpeningUnderAnyLimit) {
    Limits outOfTime = Limits::ofTime(Milliseconds(0));
    outOfTime.nodes = 100'000'000;
    const std::array<Limits, 3> cases{outOfTime, Limits{.nodes = 1},
                                      Limits{.depth = 1, .nodes = 100'000}};
    for (int seed = 0; seed < 9; ++seed) {
        const auto stones = cellsOf(turnAfter(Swap2, "", seed, cases[seed % 3]));
        const Position position = Position::after(stones, Rule::Freestyle, {});
        const Score score = Engine(kMegabyte).search(position, {.nodes = 20'000}).score();
        EXPECT_LT(std::abs(int(score)), 250) << toPos(stones);
    }
}

TEST(Chooser, AddsTwoStonesOnlyWhenTheColoursLookEqual) {
    int added = 0;
    for (int seed = 0; seed < 8; ++seed) {
        added += int(turnAfter(Swap2, toText(turnAfter(Swap2, "", seed)), seed).size() == 3);
        EXPECT_EQ(toText(turnAfter(Swap2, "h8, a1, h9", seed)), "swap");
    }
    EXPECT_GT(added, 0);
}

TEST(Chooser, RatesFourStonesByTheLastOfTheOffers) {
    // Black is far ahead with its best fifth move, but has few that are good.
    const std::string four = "h8, h9, i9, stay, g7, declare ";
    EXPECT_EQ(toText(turnAfter(Soosorv8, four + "1")), "stay");
    const std::string even = "h8, h9, h6, stay, i9, declare ";
    EXPECT_EQ(toText(turnAfter(Soosorv8, even + "1")), "stay");
    EXPECT_EQ(toText(turnAfter(Soosorv8, even + "8")), "swap");
}

TEST(Chooser, KeepsTheWorstOffer) {
    EXPECT_EQ(
        toText(turnAfter(Soosorv8,
                         "h8, h9, i9, stay, g7, declare 3, stay, offer i8, offer a15, offer i7")),
        "a15");
}

TEST(Chooser, VariesItsOpenings) {
    std::set<std::string> codes;
    for (int seed = 0; seed < 12; ++seed)
        codes.insert(openingOf(cellsOf(turnAfter(Soosorv8, "", seed, {.nodes = 1})), {})->code);
    EXPECT_GE(codes.size(), 6);
}

}  // namespace pentad::test::opening_rules_test
