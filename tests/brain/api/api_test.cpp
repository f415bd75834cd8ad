#include <gmock/gmock.h>
#include <pentad/pentad.h>

#include <atomic>
#include <future>

#include "tests/support/files.h"
#include "tests/support/plain_board.h"

namespace pentad::api_test {

using testing::ElementsAre;

auto failsWith(const std::string& cause) {
    return testing::ThrowsMessage<Error>(testing::HasSubstr(cause));
}

Position after(std::string_view moves, Rule rule = Rule::Freestyle) {
    Position position(rule);
    position.play(moves);
    return position;
}

void playAtRandom(gomoku::Rule rule, Random& random) {
    const BoardSize size{random.between(6, 9), random.between(6, 9)};
    Position position(Rule(rule), size.width, size.height);
    test::PlainBoard plain({rule, size});
    for (auto color = gomoku::Color::Black;; color = opponent(color)) {
        std::vector<Point> legal;
        std::vector<Point> forbidden;
        for (const Cell cell : plain.emptyCells())
            (plain.isFoul(cell, color) ? forbidden : legal).push_back({cell.x, cell.y});
        ASSERT_THAT(position.legalCells(), testing::UnorderedElementsAreArray(legal));
        ASSERT_EQ(position.result(), legal.empty() ? Result::Draw : Result::Open);
        if (legal.empty())
            return;
        ASSERT_THAT(position.forbiddenCells(), testing::UnorderedElementsAreArray(forbidden));
        const Point move = legal[random.below(int(legal.size()))];
        position.play(move);
        if (plain.wins({move.x, move.y}, color)) {
            ASSERT_EQ(position.result(), Result(1 + int(color)));
            return;
        }
        plain.set({move.x, move.y}, stoneOf(color));
    }
}

TEST(Library, KnowsTheRulesAsThePlainBoardDoes) {
    Random random(1);
    for (const gomoku::Rule rule : gomoku::kRules)
        for (int game = 0; game < 4; ++game)
            playAtRandom(rule, random);
}

TEST(Library, SetsUpAnyStonesAndUndoesMoves) {
    Position position(Rule::Renju);
    position.setUp({{6, 7}, {5, 7}, {7, 6}, {7, 5}}, {}, Side::White);
    position.play("A1");
    EXPECT_THAT(position.forbiddenCells(), ElementsAre(Point::named("h8")));
    EXPECT_THAT([&] { position.play("h8"); }, failsWith("h8 is forbidden: double three"));
    EXPECT_EQ(position.stoneAt({0, 0}), Side::White);
    position.undo();
    EXPECT_EQ(position.stoneAt({0, 0}), std::nullopt);
    EXPECT_EQ(position.toMove(), Side::White);
    EXPECT_THAT([&] { position.undo(); }, failsWith("no move"));
}

TEST(Library, RefusesABadPositionAndChangesNothing) {
    Position position = after("h8");
    EXPECT_THAT([] { Position(Rule(3)).result(); }, failsWith("not a rule"));
    EXPECT_THAT([] { Position(Rule::Caro, INT32_MAX).result(); }, failsWith("board size"));
    EXPECT_THAT([] { Point::named("h8i9"); }, failsWith("not one cell"));
    EXPECT_THAT(([] { Point{-1, 0}.name(); }), failsWith("x is -1"));
    EXPECT_THAT(([&] { position.stoneAt({15, 0}); }), failsWith("off the"));
    EXPECT_THAT(([&] { position.play(Point{INT32_MIN, INT32_MAX}); }), failsWith("off the"));
    EXPECT_THAT([&] { position.play("a1 h8"); }, failsWith("taken"));
    EXPECT_THAT([&] { position.play("a1 ?"); }, failsWith("not a cell"));
    EXPECT_THAT(([&] { position.setUp({{1, 1}}, {{1, 1}}, Side::Black); }), failsWith("taken"));
    EXPECT_THAT(([&] { position.setUp({}, {}, Side(2)); }), failsWith("side to move"));
    EXPECT_THAT(position.moves(), ElementsAre(Point{7, 7}));
    EXPECT_THAT([] { after("a1b1a2b2a3b3a4b4a5c1"); }, failsWith("over"));
}

TEST(Library, RefusesBadOptions) {
    const test::Scratch scratch;
    const std::string file = scratch.write("notes.txt", "no weights");
    EXPECT_THAT([&] { Engine({.weights = file}).forget(); }, failsWith("notes.txt"));
    EXPECT_THAT([] { Engine({.threads = 0}).forget(); }, failsWith("threads"));
    EXPECT_THAT([] { Engine({.hashMegabytes = -1}).forget(); }, failsWith("hashMegabytes"));

    Engine engine;
    const Position position;
    EXPECT_THAT([&] { engine.search(after("a1b1a2b2a3b3a4b4a5")); }, failsWith("over"));
    EXPECT_THAT([&] { engine.search(position, {.nodes = 0}); }, failsWith("nodes"));
    EXPECT_THAT([&] { engine.prove(position, {.time = std::chrono::seconds(-1)}); },
                failsWith("time"));
    EXPECT_THAT([&] { engine.search(position, {}, {.depth = 100}); }, failsWith("depth"));
    EXPECT_THAT([&] { engine.search(position, {}, {.lines = 0}); }, failsWith("lines"));
    EXPECT_THAT([&] { engine.search(position, {}, {.level = 11}); }, failsWith("level"));
    const auto reenter = [&](const Analysis& /*sofar*/) { engine.forget(); };
    EXPECT_THAT([&] { engine.search(position, {}, {.onProgress = reenter}); }, failsWith("busy"));
    const Engine heir = std::move(engine);
    // NOLINTNEXTLINE(bugprone-use-after-move): that is the mistake to be refused.
    EXPECT_THAT([&] { engine.search(position); }, failsWith("moved"));
}

TEST(Library, GivesSeveralLinesAndReportsEachDepth) {
    std::vector<int> depths;
    const Analysis analysis =
        Engine().search(after("h8a1i8a3j8o15"), {},
                        {.depth = 3, .lines = 3, .onProgress = [&](const Analysis& sofar) {
                             depths.push_back(sofar.depth);
                         }});
    EXPECT_THAT(depths, ElementsAre(1, 2, 3));
    ASSERT_EQ(analysis.lines.size(), 3U);
    EXPECT_THAT(analysis.bestMove().name(), testing::AnyOf("g8", "k8"));
    EXPECT_EQ(analysis.lines[1].mate, 3);
    EXPECT_GT(analysis.lines[1].chance, 0.99);
    EXPECT_NE(analysis.lines[2].mate, 3);
    EXPECT_GE(Engine().search(after("h8"), {.nodes = 1000}).lines[0].same.size(), 3U);
}

TEST(Library, ProvesAWinThatCanBePlayedOut) {
    Position position = after("h8a1i8a15j10o1");
    Engine engine;
    EXPECT_EQ(engine.prove(position, {.nodes = 100'000}, Threats::Fours).verdict,
              Proof::Verdict::None);
    const Proof proof = engine.prove(position, {.nodes = 1'000'000});
    ASSERT_EQ(proof.verdict, Proof::Verdict::Win);
    for (const Point move : proof.line)
        position.play(move);
    EXPECT_EQ(position.result(), Result::BlackWins);
}

// Neither search has any other limit.
TEST(Library, StopsWhenCancelledOrWhenACallbackThrows) {
    Engine engine({.threads = 2});
    std::atomic<int> questions = 0;
    const Position position = after("h8i9");
    const Analysis analysis =
        engine.search(position, {.isCancelled = [&] { return ++questions == 50; }});
    EXPECT_THAT(position.legalCells(), testing::Contains(analysis.bestMove()));
    const auto giveUp = []() -> bool { throw std::range_error("enough"); };
    EXPECT_THROW(engine.search(position, {.isCancelled = giveUp}), std::range_error);
    EXPECT_EQ(engine.search(position, {}, {.depth = 2}).depth, 2);
}

TEST(Library, EnginesSideBySidePlayAsEachDoesAlone) {
    const auto game = [](Rule rule, int level) {
        Engine engine({.hashMegabytes = 1});
        Position position = after("d4e6", rule);
        while (position.moves().size() < 12 && position.result() == Result::Open)
            position.play(engine.search(position, {.nodes = 2000}, {.level = level}).bestMove());
        return position.moves();
    };
    auto renju = std::async(std::launch::async, game, Rule::Renju, 10);
    auto caro = std::async(std::launch::async, game, Rule::Caro, 10);
    const auto weak = game(Rule::Renju, 1);
    const auto strong = renju.get();
    EXPECT_EQ(caro.get(), game(Rule::Caro, 10));
    EXPECT_EQ(strong, game(Rule::Renju, 10));
    EXPECT_EQ(weak, game(Rule::Renju, 1));
    EXPECT_NE(weak, strong);
}

}  // namespace pentad::api_test
