#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>

#include "brain/gomoku/eval/tables.h"
#include "brain/gomoku/eval/weights.h"
#include "brain/gomoku/search/openings.h"
#include "protocol/records/notation.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tools/train/network_model.h"
#include "tools/train/table_model.h"

namespace pentad::train::train_test {

using namespace gomoku;
using test::runPentad;
using testing::HasSubstr;

std::vector<float> builtInNumbers() {
    const auto numbers =
        std::bit_cast<std::array<std::int16_t, kTableWeightCount>>(Weights::builtIn()->tables());
    return {numbers.begin(), numbers.end()};
}

Sample lastSample(Rule rule) {
    return samplesOf(PlayedGame::parse(fmt::format("0 {} 15x15 b h8i9j8g8i7j6i8 80", int(rule))),
                     0.3)
        .at(0);
}

TEST(Samples, NameTheWeightsThatTheEvaluatorAdds) {
    const std::vector<float> weights = builtInNumbers();
    for (const Rule rule : kRules) {
        Board board(Position{rule});
        TableEvaluator evaluator(board, Weights::builtIn()->tables());
        for (const Cell move : parsePos("h8i9j8g8i7j6"))
            board.play(Square(move));
        const Sample sample = lastSample(rule);

        float halves = 0;
        for (const Sample::Term term : sample.evaluation)
            halves += weights[term.entry] * float(term.halves);
        EXPECT_NEAR(halves / 2 / kWeightsPerPoint, int(evaluator.score()), 1.1);
        float appeal = 0;
        for (const int entry : sample.moves.front())
            appeal += weights[entry];
        EXPECT_EQ(appeal, TableEvaluator::Appeal(evaluator)(Square(Cell{8, 7})));
    }
}

TEST(Loss, ItsGradientIsItsSlope) {
    const Sample sample = lastSample(Rule::Renju);
    std::vector<float> weights = builtInNumbers();
    LossMeter meter(weights);
    meter.add(sample);
    const auto lossWith = [&](int entry, float change) {
        std::vector<float> changed = weights;
        changed[entry] += change;
        LossMeter other(changed);
        other.add(sample);
        return other.mean().value + other.mean().policy;
    };
    for (const int entry : {int(sample.evaluation[3].entry), int(sample.evaluation.back().entry),
                            sample.moves[0][0], sample.moves[0][3]}) {
        const double slope = (lossWith(entry, 2) - lossWith(entry, -2)) / 4;
        EXPECT_NEAR(meter.gradient()[entry], slope, std::abs(slope) / 100) << entry;
    }
}

TEST(Lessons, ComeFromTheGameAndItsSideLinesAndEachSliceHasItsOwn) {
    const std::string line = "3 0 15x15 w h8i9j8g8 1f0c22d9 j8:100,g7f6e5:60;g8:-200";
    const PlayedGame game = PlayedGame::parse(line);
    EXPECT_EQ(game.toLine(), line);
    const auto lessonsIn = [&](Shard slice) {
        std::vector<Lesson> lessons;
        Board board{Position()};
        forEachLesson(game, {}, slice, board,
                      [&](const Lesson& lesson) { lessons.push_back(lesson); });
        return lessons;
    };
    const std::vector<Lesson> lessons = lessonsIn({});
    ASSERT_EQ(lessons.size(), 4U);
    EXPECT_NEAR(lessons[0].shares[0] / lessons[0].shares[1], std::exp(1), 1e-4);
    EXPECT_EQ(cellName(lessons[1].moves.front().cell()), "f6");
    EXPECT_NEAR(*lessons[1].winChance, winChanceOf(Score(-60)), 1e-6);
    EXPECT_NEAR(*lessons[2].winChance, winChanceOf(Score(60)), 1e-6);
    // White, who is to move last, goes on to win.
    const double last = 0.2 * winChanceOf(Score(-200)) + 0.8;
    EXPECT_NEAR(*lessons[3].winChance, last, 1e-6);
    EXPECT_NEAR(*lessons[0].winChance, 0.2 * winChanceOf(Score(100)) + 0.8 * (1 - last), 1e-6);
    EXPECT_EQ(lessonsIn({2, 2}).size(), 2U);
    EXPECT_EQ(lessonsIn({2, 2}).back().winChance, lessons[3].winChance);

    for (const char* wrong : {"j8:100,h8:0;g8:0", "j9:100;g8:0", "j8;g8:0", "j8:99999;g8:0"})
        EXPECT_THROW(PlayedGame::parse(std::string("3 0 15 w h8i9j8g8 - ") + wrong), InputError)
            << wrong;
}

TEST(Lessons, InLongHindsightMoveTheSideLinesWithTheGameButLeaveAProof) {
    const PlayedGame game =
        PlayedGame::parse("3 0 15x15 w h8i9j8g8 - j8:100,g7f6e5:60,f7f6:-29980;g8:-200");
    const auto chancesWith = [&](double resultShare) {
        std::vector<double> chances;
        Board board{Position()};
        forEachLesson(game, {.resultShare = resultShare, .isLong = true}, {}, board,
                      [&](const Lesson& lesson) { chances.push_back(lesson.winChance.value()); });
        return chances;
    };
    const double last = 0.1 * winChanceOf(Score(-200)) + 0.9;
    const double first = 0.1 * winChanceOf(Score(100)) + 0.9 * (1 - last);
    // The side line stays 40 points worse than the move that was played.
    const double side = 1 / (1 + (1 / first - 1) * std::exp(40.0 / kPointsPerLogit));
    const auto are = [](const std::vector<double>& chances) {
        return testing::Pointwise(testing::DoubleNear(1e-3), chances);
    };
    EXPECT_THAT(chancesWith(0), are({first, 1 - side, side, 1, last}));
    EXPECT_THAT(chancesWith(1), are({0, 1 - side, side, 1, 1}));
}

std::set<std::string> linesOf(const std::string& text) {
    std::set<std::string> lines;
    for (const auto& [number, line] : records::filledLines(text))
        if (number > 1)
            lines.emplace(line);
    return lines;
}

TEST(SelfPlay, GivesTheSameGamesWhenResumedOrSharded) {
    const test::Scratch scratch;
    const auto play = [&](const std::string& name, const std::string& flags) {
        return runPentad(
            fmt::format("selfplay --nodes 500 --out {} {}", scratch.path(name), flags));
    };
    play("whole", "--games 6 --threads 2");
    const std::string whole = scratch.read("whole");
    EXPECT_EQ(linesOf(whole).size(), 6U);

    scratch.write("cut", whole.substr(0, whole.size() / 2));
    play("cut", "--games 6 --threads 1");
    EXPECT_EQ(linesOf(scratch.read("cut")), linesOf(whole));

    play("one", "--games 6 --shard 1/2");
    play("two", "--games 6 --shard 2/2");
    std::set<std::string> merged = linesOf(scratch.read("one"));
    merged.merge(linesOf(scratch.read("two")));
    EXPECT_EQ(merged, linesOf(whole));
    EXPECT_THAT(play("whole", "--seed 2").errors, testing::HasSubstr("seed was 1 and is now 2"));
}

TEST(SelfPlay, GoesOnWithAFileOfVersionOneAndNamesTheNetworkOfEachNewGame) {
    const test::Scratch scratch;
    const std::string old = records::readTextFile(PENTAD_FIXTURES "/0.1.0/selfplay.txt");
    runPentad("selfplay --nodes 500 --games 5 --out " + scratch.write("games", old));
    EXPECT_THAT(scratch.read("games"), HasSubstr(R"("version":2)"));
    std::set<std::string> lines = linesOf(scratch.read("games"));
    for (const std::string& line : linesOf(old))
        EXPECT_EQ(lines.erase(line), 1U);
    ASSERT_EQ(lines.size(), 1U);
    EXPECT_EQ(PlayedGame::parse(*lines.begin()).network, Weights::builtIn()->name());
}

class Train : public testing::Test {
protected:
    // So few games can teach only simple lessons: that having the move is worth a lot, and that the
    // best move is always the first of the cells near stones.
    void writeSimpleGames() const {
        std::string text = kHeader;
        Random random(4);
        for (int index = 0; index < 42; ++index) {
            PlayedGame game{index};
            game.moves = randomOpening(game.rule, game.size, 6, random);
            while (game.moves.size() < 14) {
                const Board board(Position::after(game.moves, game.rule, game.size));
                game.moves.push_back((*board.cellsNearStones().begin()).cell());
                game.searches.push_back({{Score(400), {game.moves.back()}}});
            }
            text += game.toLine() + "\n";
        }
        scratch.write("games", text);
    }

    std::string command(const std::string& out, const std::string& flags) const {
        return test::pentadCommand(fmt::format("train {} --json --threads 2 --out {} {}",
                                               scratch.path("games"), scratch.path(out), flags));
    }
    test::Finished train(const std::string& out, const std::string& flags) const {
        return test::runShell(command(out, flags));
    }

    // Kills the training as soon as its checkpoint has been written for the second time.
    void interrupt(const std::string& out, const std::string& flags) const {
        test::runShell(fmt::format(
            R"sh({} & until [ "$(grep -soa epoch '{}' | wc -l)" -ge 3 ] || ! kill -0 $!; do sleep 0.01; done; kill -9 $!; wait)sh",
            command(out, flags), scratch.path(out + ".checkpoint")));
    }

    SharedWeights load(const std::string& name) const { return Weights::load(scratch.path(name)); }

    static constexpr const char* kHeader = "{\"format\":\"pentad-selfplay\",\"version\":2}\n";
    test::Scratch scratch;
};

TEST_F(Train, LowersBothLossesOnGamesThatItDoesNotSeeAndResumesToTheSameWeights) {
    writeSimpleGames();
    for (const std::string kind : {"tables", "network"}) {
        const std::string flags = "--epochs 12 --evaluator " + kind;
        const Json loss = train("whole", flags).json()["held_out_loss"];
        EXPECT_LT(loss.back()["value"], loss.front()["value"]) << kind;
        EXPECT_LT(loss.back()["policy"], loss.front()["policy"]) << kind;
        EXPECT_EQ(load("whole")->file().games, 42);

        interrupt("cut", flags);
        EXPECT_THAT(train("cut", flags + " --seed 2").errors, HasSubstr("other games or settings"));
        EXPECT_THAT(train("cut", flags).errors, HasSubstr("Resuming after epoch"));
        EXPECT_EQ(load("cut")->name(), load("whole")->name()) << kind;
    }
}

TEST_F(Train, RefinesTheNetworkThatItIsGiven) {
    writeSimpleGames();
    train("same", "--refine --epochs 0");
    EXPECT_TRUE(load("same")->file().network == Weights::builtIn()->file().network);
    EXPECT_EQ(load("same")->file().games, Weights::builtIn()->file().games + 42);

    const std::string first = "--refine --weights " PENTAD_FIXTURES "/0.1.0/network.txt";
    const Json loss = train("first", first + " --epochs 3").json()["held_out_loss"];
    EXPECT_LT(loss.back()["value"], loss.front()["value"]);
    EXPECT_EQ(load("first")->file().shape, net::kFirstShape);
    EXPECT_THAT(train("first", first + " --shape large").errors, HasSubstr("keeps the shape"));
    EXPECT_THAT(train("first", "--refine --evaluator tables").errors,
                HasSubstr("is for the network"));
}

// A real checkpoint has megabytes, so this one has the release's settings round a fresh state.
TEST_F(Train, TakesGamesAndACheckpointOfVersionOne) {
    scratch.write("games", records::readTextFile(PENTAD_FIXTURES "/0.1.0/selfplay.txt"));
    const Json settings =
        Json::parse(R"({"format": "pentad-checkpoint", "version": 1, "network": true,
        "games": 796914929, "epochs": 2, "result-percent": 20, "seed": 1})");
    const Json epoch{{"epoch", 0}, {"value", 9}, {"policy", 9}};
    Json state = NetworkModel(net::kFirstShape, Random(1)).state();
    state.erase("axes");
    scratch.write(
        "out.checkpoint",
        toText(Json{{"settings", settings}, {"held_out_loss", {epoch, epoch}}, {"state", state}}));
    const test::Finished run = train("out", "--epochs 2");
    EXPECT_EQ(load("out")->file().shape, net::kFirstShape);
    EXPECT_THAT(run.errors, HasSubstr("Resuming after epoch 1."));
}

TEST_F(Train, SparesItsGamesCountsEachOnceAndRefusesAFileWithoutPositions) {
    writeSimpleGames();
    const std::string games = scratch.read("games");
    EXPECT_THAT(train("games", "").errors, HasSubstr("not overwritten"));
    EXPECT_TRUE(scratch.read("games") == games);

    const std::string copy = scratch.write("copy", games);
    EXPECT_EQ(train("out", "--epochs 0 " + copy + " " + scratch.path("games")).json()["games"], 42);
    for (const char* body : {"", "0 0 15 d h8 0\n1 0 15 d h9 0\n"}) {
        const test::Finished run =
            train("out", scratch.write("hollow", std::string(kHeader) + body));
        EXPECT_EQ(run.status, 2);
        EXPECT_THAT(run.errors, HasSubstr("hollow holds no position"));
    }
}

}  // namespace pentad::train::train_test
