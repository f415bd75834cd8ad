// An event, from its entries to its standings.
#include <gmock/gmock.h>

#include <map>

#include "protocol/basics/text.h"
#include "tests/support/entries.h"
#include "tools/match/results_file.h"

namespace pentad::test::event_test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Event : public testing::Test {
protected:
    void enter(const std::string& name, const std::string& habit = "plain") {
        writeProgram(scratch, "in/" + name + "/pbrain-x", "exec " + mockCommand(habit));
    }

    std::string command(const std::string& flags) const {
        return fmt::format(
            "match --max-moves 12 --turn-ms 60000 --pause-ms 0 --engines {} --out {} {}",
            scratch.path("in"), scratch.path("out"), flags);
    }
    Finished play(const std::string& flags) const { return runPentad(command("--json " + flags)); }
    Finished rate(const std::string& flags) const {
        return runPentad("rate " + scratch.path("out") + " " + flags);
    }

    std::string gameLines() const {
        const std::string text = scratch.read("out/results.jsonl");
        return text.substr(text.find('\n'));
    }

    // Every pairing has played each of the first openings once with each colour.
    void expectComplete(int engines, int games) const {
        std::map<std::tuple<int, int, std::vector<Cell>>, int> played;
        std::set<std::vector<Cell>> openings;
        match::readMatchFolder(
            scratch.path("out"), [](const auto& /*engines*/) {},
            [&](const match::GameResult& game, std::size_t /*fingerprint*/) {
                const std::vector<Cell> moves = game.record.moves();
                const std::vector opening(moves.begin(), moves.begin() + game.openingLength);
                EXPECT_EQ((++played[{game.black, game.white, opening}]), 1) << game.index;
                openings.insert(opening);
            });
        EXPECT_EQ(std::ssize(played), engines * (engines - 1) / 2 * games);
        EXPECT_EQ(std::ssize(openings), games / 2);
    }

    Scratch scratch;
};

std::vector<std::string> column(const Json& result, const char* key) {
    std::vector<std::string> values;
    for (const Json& engine : result["engines"])
        values.push_back(engine[key].is_string() ? engine[key].get<std::string>()
                                                 : engine[key].dump());
    return values;
}

TEST_F(Event, WithdrawsWhatCannotStartAndPlaysOn) {
    writeProgram(scratch, "in/ann/pbrain-x", "echo 'no module named numpy' >&2; exit 1");
    enter("bo", "refuses");
    scratch.write("in/pbrain-cy.exe", "MZ");
    enter("di");
    writeProgram(scratch, "in/eve/pbrain-x", "test -f pbrain-x && exec " + mockCommand("plain"));
    const Finished run = play("--games 2");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(column(run.json(), "name"), ElementsAre("ann", "bo", "di", "eve", "pbrain-cy"));
    EXPECT_THAT(column(run.json(), "withdrawn"),
                ElementsAre(HasSubstr("status 1; its stderr ends: no module named numpy"),
                            HasSubstr("refused the board"), "null", "null",
                            HasSubstr("needs --launcher wine")));
    EXPECT_THAT(column(run.json(), "elo"), ElementsAre("null", "null", "0.0", "0.0", "null"));
    EXPECT_EQ(run.json()["games"], 2);
    EXPECT_EQ(rate("--json").json(), run.json());
}

TEST_F(Event, WithdrawsAnEntryThatVanishesInMidRun) {
    writeProgram(scratch, "in/ann/pbrain-x",
                 "test -f met && rm pbrain-x; touch met; exec " + mockCommand("plain"));
    enter("bo");
    enter("cy");
    const Finished run = play("--games 4");
    EXPECT_THAT(column(run.json(), "draws"), ElementsAre("4", "6", "6"));
    EXPECT_THAT(rate("--json").json()["engines"][0]["withdrawn"], HasSubstr("No such file"));
}

TEST_F(Event, GrowsAndKeepsEveryGameThatWasPlayed) {
    enter("bo");
    enter("cy", "refuses");
    enter("di");
    EXPECT_EQ(play("--games 3").json()["games"], 3);
    const auto expectGrowth = [&](const std::string& flags, int games) {
        const std::string before = gameLines();
        EXPECT_EQ(play(flags).json()["games"], games);
        EXPECT_THAT(gameLines(), testing::StartsWith(before));
    };
    enter("ann");
    expectGrowth("--games 2", 7);
    std::filesystem::rename(scratch.path("in/bo/pbrain-x"), scratch.path("in/bo/pbrain-new"));
    enter("cy");
    expectGrowth("--games 4", 24);
    enter("eve");
    expectGrowth("--games 6", 60);
    expectComplete(5, 6);

    std::filesystem::remove_all(scratch.path("in/di"));
    const Json result = play("--games 8").json();
    EXPECT_THAT(column(result, "name"), ElementsAre("bo", "cy", "ann", "eve", "di"));
    EXPECT_THAT(column(result, "draws"), ElementsAre("30", "30", "30", "30", "24"));
    EXPECT_EQ(result["engines"][4]["withdrawn"], "it is no longer entered");
}

TEST_F(Event, RefusesAChangeThatWouldBeUnfairAndLosesNothing) {
    enter("ann");
    enter("bo");
    play("--games 2");
    const std::string before = scratch.read("out/results.jsonl");
    enter("cy");
    for (const std::string flags :
         {"--rule renju", "--size 20", "--turn-ms 5", "--nodes 5", "--info a=1", "--seed 2",
          "--openings none", "--tolerance-ms 9", "--resign-score 9", "--gauntlet", "--shard 1/2"}) {
        const Finished run = play("--games 4 " + flags);
        EXPECT_EQ(run.status, 2) << flags;
        EXPECT_THAT(run.errors, HasSubstr(flags.substr(2, flags.find(' ') - 2)));
    }
    EXPECT_EQ(scratch.read("out/results.jsonl"), before);
}

TEST_F(Event, ACorrectedCommandTakesThePlaceOfOneThatNeverStarted) {
    const std::string match =
        "match --json --games 2 --max-moves 12 --turn-ms 60000 --out " + scratch.path("out");
    runPentad(match + mock() + engineFlag("./typo") + mock("banner"));
    const Json result = runPentad(match + mock("banner") + mock() + mock("named Right")).json();
    EXPECT_THAT(column(result, "name"), ElementsAre("Mock 2", "Mock", "Right"));
    expectComplete(3, 2);
    EXPECT_THAT(runPentad(match + mock("banner") + mock() + mock("named Other")).errors,
                HasSubstr("engine 2/command was"));
}

TEST_F(Event, AFolderOfVersion1ResumesAndGrows) {
    std::filesystem::copy(PENTAD_SOURCE "/tests/fixtures/match-v1", scratch.path("out"));
    EXPECT_THAT(column(rate("--json").json(), "wins"), ElementsAre("3", "0", "3"));
    const std::string before = gameLines();
    const std::string match =
        "PATH='" PENTAD_BIN
        "':$PATH pentad match --json --max-moves 12 --turn-ms 60000 --engine 'mock_brain plain' "
        "--engine 'mock_brain exits' --with name=Quitter --engine 'mock_brain no-about' --out " +
        scratch.path("out");
    EXPECT_EQ(runShell(match + " --games 3").json()["games"], 9);
    EXPECT_EQ(gameLines(), before);
    enter("late");
    EXPECT_THAT(
        column(runShell(match + " --games 6 --engines " + scratch.path("in")).json(), "name"),
        ElementsAre("Mock", "Quitter", "mock_brain", "late"));
    EXPECT_THAT(gameLines(), testing::StartsWith(before));
    expectComplete(4, 6);
    EXPECT_EQ(rate("--json " PENTAD_SOURCE "/tests/fixtures/match-v1").json()["games"], 36);
}

TEST_F(Event, ACopyWithOtherLineEndsCountsOnce) {
    enter("ann");
    enter("bo");
    play("--games 4");
    runShell(fmt::format("sed 's/$/\\r/' {} >{}", scratch.path("out/results.jsonl"),
                         scratch.path("copy")));
    EXPECT_EQ(rate("--json " + scratch.path("copy")).json()["games"], 4);
}

TEST_F(Event, OneGameGivesNoRating) {
    enter("ann");
    enter("bo", "exits");
    const Finished run = runPentad(command("--games 1"));
    EXPECT_THAT(run.output + run.errors, AllOf(HasSubstr("+1 =0 -0"), Not(HasSubstr("+/-"))));
    EXPECT_THAT(column(rate("--json").json(), "elo"), ElementsAre("null", "null"));
}

TEST_F(Event, SixtyEnginesFitTheTerminal) {
    for (int i = 0; i < 60; ++i)
        enter(fmt::format("{:02} {}", i, std::string(2 * i, 'n')), i % 20 == 7   ? "refuses"
                                                                   : i % 20 == 8 ? "segfaults"
                                                                                 : "plain");
    const Finished run = runPentad(command("--games 1 --gauntlet"));
    const std::string text = run.output + run.errors;
    for (const std::string_view line : split(text, "\n"))
        EXPECT_LE(line.size(), 100U) << line;
    EXPECT_THAT(run.output,
                AllOf(HasSubstr(" 59 nnn"), HasSubstr("1 crash"), HasSubstr("is withdrawn")));
}

TEST_F(Event, NamesStayTextInThePageAndTheSpreadsheet) {
    enter("<b>&\"x");
    enter("=1+1,2", "exits");
    enter("<!--<script>");
    play("--games 2");
    EXPECT_THAT(rate("--to html").output,
                AllOf(HasSubstr("&#60;b&#62;&#38;&#34;x"), HasSubstr("\\u003cb>"),
                      Not(HasSubstr("<b>")), Not(HasSubstr("<!--"))));
    const std::string csv = rate("--to csv --anchor '=1+1,2'").output;
    EXPECT_THAT(split(csv, "\n"),
                ElementsAre(testing::StartsWith("place,name,elo,elo_error,games,points,"),
                            testing::StartsWith("1,<!--<script>,338.04,"),
                            testing::StartsWith("1,\"<b>&\"\"x\",338.04,"),
                            "3,\"'=1+1,2\",0,0,4,0,0,0,4,4,0,4,0,0,0,0,"));
}

}  // namespace pentad::test::event_test
