#include "brain/gomoku/eval/weights.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <bit>

#include "tests/support/files.h"
#include "tests/support/programs.h"

namespace pentad::test::weights_test {

using namespace gomoku;
using testing::HasSubstr;

const std::string firstNetwork = PENTAD_FIXTURES "/0.1.0/network.txt";

TEST(Weights, ComeBackFromTheirFileAsTheyWere) {
    const Scratch scratch;
    WeightsFile file = Weights::builtIn()->file();
    file.games = 5'000'000'000;
    file.network.back() = -123;
    const SharedWeights loaded = Weights::load(scratch.write("weights", file.bytes()));
    EXPECT_EQ(loaded->file().games, file.games);
    EXPECT_TRUE(loaded->file().network == file.network);
    EXPECT_TRUE(loaded->file().bytes() == file.bytes());
    EXPECT_NE(loaded->name(), Weights::builtIn()->name());
}

TEST(Weights, ACutDamagedOrForeignFileIsRefusedByName) {
    const Scratch scratch;
    const auto expectRefused = [&](const std::string& bytes, const std::string& cause) {
        EXPECT_THAT([&] { Weights::load(scratch.write("odd.bin", bytes)); },
                    testing::AllOf(isRefusedWith("odd.bin"), isRefusedWith(cause)));
    };
    const std::string whole = Weights::builtIn()->file().bytes();
    Random random(3);
    for (int round = 0; round < 48; ++round) {
        const int place =
            round < 40 ? round : random.below(int(whole.size()));  // All of the header.
        std::string damaged = whole;
        damaged[place] = char(damaged[place] ^ 1 << random.below(8));
        expectRefused(damaged, "");
        expectRefused(whole.substr(0, place),
                      place < 8 ? "not a Pentad weights file" : "cut short");
    }
    expectRefused(whole.substr(0, whole.size() - 1), "cut short");
    expectRefused(whole + "\n", "damaged");
    expectRefused(std::string(whole).replace(8, 1, "\3"), "version 3");
    expectRefused("h8i9\n", "not a Pentad weights file");
    const std::string text = records::readTextFile(firstNetwork);
    expectRefused(text.substr(0, text.size() - 3), "cut short");
    EXPECT_THAT([&] { Weights::load(scratch.path("none")); }, isRefusedWith("none"));
}

TEST(Weights, OfVersionOneStillLoadWithAnyLineEnds) {
    const Scratch scratch;
    const SharedWeights network = Weights::load(firstNetwork);
    EXPECT_EQ(network->file().shape, net::kFirstShape);
    EXPECT_EQ(network->file().games, 10'235);

    std::string forWindows = "\xEF\xBB\xBF";
    for (const char letter : records::readTextFile(firstNetwork))
        forWindows += letter == '\n' ? "\r\n" : std::string(1, letter);
    EXPECT_EQ(Weights::load(scratch.write("windows", forWindows))->name(), network->name());

    std::vector<int> numbers(kTableWeightCount, 7);
    const SharedWeights tables = Weights::load(scratch.write(
        "tables",
        fmt::format(
            "// Pentad tables, written by `pentad train` from 9 games. The version:\n1,\n{},\n",
            fmt::join(numbers, ","))));
    EXPECT_EQ(tables->tables().back().nearness.back().back(), 7);
    EXPECT_TRUE(tables->file().network == Weights::builtIn()->file().network);
}

// The scores are those that the release which wrote the file gave.
TEST(Weights, OfVersionOneScoreAsTheyDid) {
    const auto scoreAfter = [&](const std::string& position) {
        return runPentad(
                   fmt::format("analyze {} --depth 1 --json --weights {}", position, firstNetwork))
            .json()["lines"][0]["eval"];
    };
    EXPECT_EQ(scoreAfter("d4e6g5f4c7"), 70);
    EXPECT_EQ(scoreAfter("h8h9f6g8i10k9 --rule renju"), 337);
}

std::string brainsAnswer(const std::string& infos) {
    return runShell(
               fmt::format(
                   "printf 'START 15\\nINFO max_depth 5\\n{}TURN 3,4\\n' | {} | sed 's/nps.*pv//'",
                   infos, brainCommand()))
        .output;
}

TEST(Weights, TheBrainPlaysThoseThatItIsGivenOrNotAtAll) {
    const Scratch scratch;
    WeightsFile silent = Weights::builtIn()->file();
    std::ranges::fill(silent.network, 0);
    const std::string other =
        "INFO weights " + scratch.write("My Weights.bin", silent.bytes()) + "\\n";
    const std::string bad = "INFO weights " + scratch.write("bad.bin", "?") + "\\n";

    EXPECT_NE(brainsAnswer(other), brainsAnswer(""));
    EXPECT_EQ(brainsAnswer(bad + other), brainsAnswer(other));
    EXPECT_EQ(brainsAnswer(other + "INFO weights\\n"), brainsAnswer(""));
    EXPECT_THAT(brainsAnswer(bad), testing::MatchesRegex("OK\r?\nERROR [^\n]*bad.bin: [^\n]*\n"));
}

TEST(Weights, EveryCommandThatSearchesRefusesBadOnes) {
    const Scratch scratch;
    for (const char* command :
         {"analyze h8", "solve h8", "bench", "compare", "openings", "play", "serve --port 0",
          "selfplay --out games", "train games --out new", "learn --dir school"}) {
        const Finished run = runPentad(
            fmt::format("{} --weights {} </dev/null", command, scratch.write("bad.bin", "?")));
        EXPECT_EQ(run.status, 2) << command;
        EXPECT_THAT(run.errors, HasSubstr("bad.bin: this is not")) << command;
    }
}

}  // namespace pentad::test::weights_test
