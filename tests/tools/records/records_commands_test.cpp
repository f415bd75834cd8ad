#include <gmock/gmock.h>

#include "protocol/basics/text.h"
#include "protocol/records/move_lists.h"
#include "protocol/records/notation.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tools/common/game.h"
#include "tools/match/books.h"
#include "tools/records/opening_maker.h"

namespace pentad::test::records_commands_test {

using testing::HasSubstr;

TEST(Convert, GoesRoundAllFormats) {
    const Scratch scratch;
    std::string file = scratch.write("start", "a1b1a2b2a3b3a4b4a5");
    for (const std::string format : {"offset", "psq", "SGF", "pos"})
        file = scratch.write(format,
                             runPentad(fmt::format("convert {} --to {}", file, format)).output);
    EXPECT_THAT(scratch.read("SGF"), HasSubstr("RE[B+]"));
    EXPECT_EQ(scratch.read("pos"), "a1b1a2b2a3b3a4b4a5\n");

    const std::string two = scratch.write("two", "h8\ni9");
    EXPECT_THAT(runPentad("convert --to psq " + two).errors, HasSubstr("--game N"));
    EXPECT_THAT(runPentad("convert --to psq --game 2 " + two).output, HasSubstr("\r\n9,9,0\r\n"));
}

TEST_F(WithOutsideData, EveryTournamentGameReplaysToItsListedEnd) {
    const std::string sources = records::readTextFile(data("SOURCES.md"));
    int games = 0;
    for (const auto& file : std::filesystem::directory_iterator(data("psq"))) {
        const std::size_t row = sources.rfind("| " + file.path().stem().string());
        const auto cells =
            split(std::string_view(sources).substr(row, sources.find('\n', row) - row), "|");
        const Json game = runPentad(fmt::format("convert --json --to pos --rule {} '{}'",
                                                split(cells[1])[0], file.path().string()))
                              .json()["games"][0];
        const std::string end = lowerCase(trimmed(cells[3]));
        EXPECT_EQ(game["stones"], *parseInteger(cells[2])) << file;
        EXPECT_EQ(game["winner"], end.find(" five") == 5 ? Json(end.substr(0, 5)) : Json()) << file;
        ++games;
    }
    EXPECT_EQ(games, 20);
}

TEST(Openings, DependOnTheSeedButNotOnTheThreads) {
    const std::string command = "openings --count 4 --nodes 2000 --margin 100 --rule renju";
    const std::string openings = runPentad(command + " --threads 1").output;
    EXPECT_EQ(split(openings, "\n").size(), 4U);
    EXPECT_EQ(runPentad(command + " --threads 3").output, openings);
    EXPECT_NE(runPentad(command + " --seed 2").output, openings);
}

TEST(Openings, MirrorsAndMoveOrdersAreTheSameOpening) {
    const auto form = [](std::string_view moves) {
        return match::canonicalForm(parsePos(moves), {});
    };
    EXPECT_EQ(form("a2c5d4"), form("d12e13b15"));
    EXPECT_NE(form("a2c5d4"), form("c5a2d4"));
}

TEST(Openings, EachBookHasFiveHundredDistinctPlayableOnes) {
    using enum gomoku::Rule;
    for (const auto& [rule, side] :
         {std::pair{Freestyle, 15}, {Freestyle, 20}, {Standard, 15}, {Renju, 15}, {Caro, 15}}) {
        const BoardSize size = BoardSize::square(side);
        std::set<match::Opening> forms;
        const Variant variant{rule, size};
        const std::string name = fmt::format("{}{}", ruleName(rule), side);
        records::parseMoveLists(match::builtInBook(name), {size}, [&](const auto& game) {
            EXPECT_FALSE(replay(*newGame(variant), game.moves()));
            EXPECT_TRUE(forms.insert(match::canonicalForm(game.moves(), size)).second);
        });
        EXPECT_GE(forms.size(), 500U);
    }
}

}  // namespace pentad::test::records_commands_test
