#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>

#include "brain/gomoku/eval/network_weights.h"
#include "brain/gomoku/eval/tables.h"
#include "brain/gomoku/search/threats.h"
#include "protocol/records/notation.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tools/train/table_model.h"

namespace pentad::train {
namespace {

using namespace gomoku;
using test::runPentad;

std::vector<float> builtInNumbers() {
    const auto numbers = std::bit_cast<std::array<std::int16_t, kWeightCount>>(builtInWeights());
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
        TableEvaluator evaluator(board);
        for (const Cell move : records::parsePos("h8i9j8g8i7j6"))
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

// Runs a command, and kills it as soon as the file has been written for the second time.
void interrupt(const std::string& command, const std::string& file) {
    test::runShell(fmt::format(
        R"({} & until grep -qs '"epoch":1' '{}' || ! kill -0 $!; do sleep 0.01; done; kill -9 $!)",
        command, file));
}

// So few games can teach only a simple lesson: that having the move is worth a lot.
void writeGamesThatFavourTheMover(const test::Scratch& scratch) {
    runPentad("selfplay --nodes 500 --games 42 --out " + scratch.path("played"));
    const std::string played = scratch.read("played");
    std::string text = played.substr(0, played.find('\n') + 1);
    for (const std::string& line : linesOf(played)) {
        PlayedGame game = PlayedGame::parse(line);
        std::ranges::fill(game.scores, Score(400));
        text += game.toLine() + "\n";
    }
    scratch.write("games", text);
}

TEST(Train, LowersTheLossOnGamesThatItDoesNotSeeAndResumesToTheSameWeights) {
    const test::Scratch scratch;
    writeGamesThatFavourTheMover(scratch);
    for (const auto& [kind, count] :
         {std::pair("tables", kWeightCount), std::pair("network", net::kNumberCount)}) {
        const auto command = [&, flag = kind](const std::string& out) {
            return test::pentadCommand(
                fmt::format("train {} --json --threads 2 --epochs 6 --evaluator {} --out {}",
                            scratch.path("games"), flag, scratch.path(out)));
        };
        const Json loss = test::runShell(command("whole")).json()["held_out_loss"];
        EXPECT_LT(loss.back()["value"], loss.front()["value"]) << kind;
        EXPECT_EQ(std::size_t(std::ranges::count(scratch.read("whole"), ',')), count + 2);

        interrupt(command("cut"), scratch.path("cut.checkpoint"));
        EXPECT_THAT(test::runShell(command("cut") + " --seed 2").errors,
                    testing::HasSubstr("other games or settings"));
        EXPECT_THAT(test::runShell(command("cut")).errors,
                    testing::HasSubstr("Resuming after epoch"));
        EXPECT_TRUE(scratch.read("cut") == scratch.read("whole")) << kind;
    }
}

TEST(Train, RefinesTheBuiltInNetwork) {
    const test::Scratch scratch;
    writeGamesThatFavourTheMover(scratch);
    const auto train = [&](const std::string& flags) {
        return runPentad(fmt::format("train {} --json --refine --out {} {}", scratch.path("games"),
                                     scratch.path("network"), flags));
    };
    train("--epochs 0");
    std::string written = scratch.read("network");
    written.erase(0, written.find('\n'));
    std::erase(written, '\n');
    EXPECT_TRUE(written ==
                fmt::format("{},{},", net::kVersion, fmt::join(net::builtInNumbers(), ",")));

    const Json loss = train("--epochs 3").json()["held_out_loss"];
    EXPECT_LT(loss.back()["value"], loss.front()["value"]);
    EXPECT_THAT(train("--evaluator tables").errors, testing::HasSubstr("is for the network"));
}

}  // namespace
}  // namespace pentad::train
