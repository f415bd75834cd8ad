#include "tools/check/conformance.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <thread>

#include "protocol/gomocup/command.h"
#include "protocol/records/notation.h"

namespace pentad::conformance {
namespace {

using namespace gomocup;

constexpr std::string_view kQuietOpening = "d4e6g5f4c7";
constexpr Milliseconds kMoment{200};

template <typename Type>
void expect(Probe& brain, const std::string& description) {
    if (const Reply got = brain.reply(2 * Probe::kPatience); !std::holds_alternative<Type>(got))
        brain.fail(description, got);
}

// For optional commands that are answered with OK.
bool accepts(Probe& brain, std::string_view command) {
    brain.say(command);
    const Reply got = brain.reply();
    if (!std::holds_alternative<Ok>(got) && !isRefusal(got))
        brain.fail("OK, ERROR or UNKNOWN", got);
    return !isRefusal(got);
}

void startAndMove(Probe& brain, int turnMs = 200) {
    brain.start(15, 0, turnMs);
    brain.sayBoard(kQuietOpening);
    brain.expectMove();
}

void exchangeMoves(Probe& brain, Milliseconds patience = Probe::kPatience) {
    brain.sayTurn();
    brain.expectMove(patience);
}

// The commands

void begin(Probe& brain) {
    brain.start(20);
    brain.say("BEGIN");
    brain.expectMove();
}

void turn(Probe& brain) {
    brain.start(20);
    exchangeMoves(brain);
    exchangeMoves(brain);
}

void info(Probe& brain) {
    brain.start(20);
    brain.say("INFO game_type 1\nINFO no_such_key 1\nINFO evaluate 3,3");
    brain.expectSilence(kMoment);
    exchangeMoves(brain);
}

void about(Probe& brain) {
    brain.start(20);
    brain.say("ABOUT");
    if (const Reply got = brain.reply(Milliseconds(2000)); !std::holds_alternative<Identity>(got))
        brain.fail("name=\"...\"", got);
}

void unknownCommand(Probe& brain) {
    brain.start(20);
    brain.say("NOSUCHCOMMAND");
    if (const Reply got = brain.reply(Milliseconds(2000)); !std::holds_alternative<Unknown>(got))
        brain.fail("UNKNOWN", got);
    exchangeMoves(brain);
}

void impossibleSize(Probe& brain) {
    brain.say("START 0");
    expect<Error>(brain, "ERROR");
}

void rectangle(Probe& brain) {
    if (!accepts(brain, "RECTSTART 19,7"))
        return;
    brain.newBoard({19, 7});
    brain.say("INFO timeout_turn 200");
    exchangeMoves(brain);
    exchangeMoves(brain);
}

// In both of these the brain is sent a cell that was taken before.
void restart(Probe& brain) {
    brain.start(15);
    exchangeMoves(brain);
    if (!accepts(brain, "RESTART"))
        return;
    brain.newBoard(BoardSize::square(15));
    exchangeMoves(brain);
}

void takeBack(Probe& brain) {
    brain.start(15);
    const Cell ours = brain.sayTurn();
    for (const Cell cell : {brain.expectMove(), ours}) {
        if (!accepts(brain, "TAKEBACK " + toText(cell)))
            return;
        brain.lift(cell);
    }
    exchangeMoves(brain);
}

void play(Probe& brain) {
    brain.start(15);
    brain.say("PLAY 3,4");
    const Reply got = brain.reply(Milliseconds(2000));
    if (!isRefusal(got) && toLine(got) != "3,4")
        brain.fail("3,4, ERROR or UNKNOWN", got);
}

void swap2(Probe& brain) {
    brain.start(15);
    brain.say("SWAP2BOARD\nDONE");
    const Reply got = brain.reply();
    const auto* moves = std::get_if<Moves>(&got);
    if (!isRefusal(got) && (moves == nullptr || moves->cells.size() != 3))
        brain.fail("three cells, ERROR or UNKNOWN", got);
}

// The rules

void expectOneOf(Probe& brain, int rule, std::string_view game, std::string_view answers) {
    brain.start(15, rule, 1000);
    brain.sayBoard(game);
    const std::vector<Cell> good = parsePos(answers);
    if (const Cell move = brain.expectMove(); std::ranges::count(good, move) == 0)
        throw CheckFailed(fmt::format("in {}, played {} instead of {}", game, cellName(move),
                                      toPos(good, " or ")));
}

// Black's g8 would make six in a row, and White threatens five on a5.
constexpr std::string_view kSixOrBlock = "d8a1e8a2f8a3h8a4i8o15";

// Black's h8 would make five between two white stones, and White threatens five on a5.
constexpr std::string_view kEnclosedFiveOrBlock = "d8c8e8i8f8a1g8a2o1a3o14a4";

void renju(Probe& brain) {
    expectOneOf(brain, 4, kSixOrBlock, "a5");
    brain.start(15, 4, 1000);
    brain.sayBoard("f8a1g8a15h6o1h7o15");
    if (cellName(brain.expectMove()) == "h8")
        throw CheckFailed("played a forbidden double three");
}

void caro(Probe& brain, int rule) {
    expectOneOf(brain, rule, kEnclosedFiveOrBlock, "a5");
    expectOneOf(brain, rule, kSixOrBlock, rule == 8 ? "g8" : "a5");
}

// Limits and leaving

void moveClock(Probe& brain) {
    startAndMove(brain, 500);
    for (int move = 0; move < 2; ++move)
        exchangeMoves(brain, Milliseconds(500));
}

void gameClock(Probe& brain) {
    startAndMove(brain);
    brain.say("INFO timeout_turn 30000\nINFO time_left 1000");
    exchangeMoves(brain, Milliseconds(1000));
}

void instantMove(Probe& brain) {
    startAndMove(brain);
    brain.say("INFO timeout_turn 0");
    exchangeMoves(brain, Milliseconds(1000));
}

void memory(Probe& brain) {
    constexpr std::int64_t kLimit = std::int64_t{80} << 20;  // Piskvork's default.
    brain.say(fmt::format("START 15\nINFO max_memory {}\nINFO timeout_turn 1500", kLimit));
    brain.expectOk();
    brain.sayBoard(kQuietOpening);
    brain.expectMove();
    const std::int64_t peak = brain.process().peakMemory();
    if (peak == 0)
        throw CheckFailed("this system does not tell a process's memory");
    if (peak > kLimit)
        throw CheckFailed(
            fmt::format("used {} MB with a limit of {} MB", peak >> 20, kLimit >> 20));
}

void end(Probe& brain) {
    startAndMove(brain);
    brain.say("END");
    brain.expectExit(Milliseconds(1000));
    brain.expectSilence(kMoment);
}

void endDuringSearch(Probe& brain) {
    brain.start(15, 0, 30'000);
    brain.sayBoard(kQuietOpening);
    std::this_thread::sleep_for(kMoment);
    brain.say("END");
    brain.expectExit(Milliseconds(1000));
}

void endOfInput(Probe& brain) {
    brain.start(15);
    brain.process().closeInput();
    brain.expectExit(Milliseconds(1000));
}

// The managers

void piskvork(Probe& brain) {
    brain.say("START 20");
    brain.expectOk();
    brain.newBoard(BoardSize::square(20));
    brain.say(
        "INFO max_memory 2147483647\nINFO timeout_match 0\nINFO timeout_turn 200\n"
        "INFO game_type 0\nINFO rule 0\nINFO time_left 2147483647");
    exchangeMoves(brain);
    brain.say("INFO timeout_turn 30000");
    brain.sayTurn();
    std::this_thread::sleep_for(kMoment);
    brain.say("INFO timeout_turn 0");  // Its "move now" button.
    brain.expectMove(Milliseconds(1000));
}

void judge(Probe& brain) {
    brain.say(
        "START 15\nINFO timeout_turn 300\nINFO timeout_match 120000\n"
        "INFO max_memory 367001600\nINFO game_type 3\nINFO rule 0");
    brain.process().setSuspended(true);
    brain.say("INFO time_left 120000");
    brain.sayBoard(kQuietOpening);
    brain.process().setSuspended(false);
    brain.expectOk();
    brain.expectMove();
    brain.process().setSuspended(true);
    std::this_thread::sleep_for(Milliseconds(500));
    brain.say("INFO time_left 119000");
    brain.sayTurn();
    brain.process().setSuspended(false);
    brain.expectMove(Milliseconds(1300));
}

void gomokuCli(Probe& brain) {
    brain.setLineEnd("\n");
    brain.say("ABOUT");
    const auto first = brain.process().readLine(SteadyClock::now() + Probe::kPatience);
    if (!first || !std::holds_alternative<Identity>(parseReply(*first)))
        throw CheckFailed("the first line printed is not the answer to ABOUT");
    for (int game = 0; game < 2; ++game)
        startAndMove(brain);
}

void qpiskvork(Probe& brain) {
    brain.say(
        "START 15\nABOUT\nINFO timeout_match 900000\nINFO timeout_turn 200\n"
        "INFO max_memory 1073741824\nINFO game_type 0\nINFO rule 0\nINFO time_left 900000");
    brain.setLineEnd("\n");
    brain.sayBoard(kQuietOpening);
    brain.expectOk();
    expect<Identity>(brain, "the answer to ABOUT");
    brain.expectMove();
}

void yixinBoard(Probe& brain) {
    brain.setLineEnd("\n");
    brain.say("start 15 15\ninfo timeout_turn 200\ninfo timeout_match 100000000");
    brain.expectOk();
    brain.sayTurn("turn");
    brain.expectMove();
    brain.say("start 15 15");
    brain.expectOk();
    brain.sayBoard(kQuietOpening);
    brain.expectMove();
}

constexpr std::array kChecks{
    Check{"START", [](Probe& brain) { brain.say("START 20"), brain.expectOk(); }},
    Check{"BEGIN", begin},
    Check{"TURN", turn},
    Check{"BOARD", [](Probe& brain) { startAndMove(brain); }},
    Check{"INFO is not answered", info},
    Check{"ABOUT", about},
    Check{"an unknown command", unknownCommand},
    Check{"an impossible size", impossibleSize},
    Check{"RECTSTART (optional)", rectangle},
    Check{"RESTART (optional)", restart},
    Check{"TAKEBACK (optional)", takeBack},
    Check{"PLAY (optional)", play},
    Check{"SWAP2BOARD (optional)", swap2},
    Check{"rule: freestyle", [](Probe& brain) { expectOneOf(brain, 0, kSixOrBlock, "g8"); }},
    Check{"rule: standard", [](Probe& brain) { expectOneOf(brain, 1, kSixOrBlock, "a5"); }},
    Check{"rule: renju", renju},
    Check{"rule: caro", [](Probe& brain) { caro(brain, 9); }},
    Check{"rule: caro-overline", [](Probe& brain) { caro(brain, 8); }},
    Check{"clock: timeout_turn", moveClock},
    Check{"clock: time_left", gameClock},
    Check{"clock: an instant move", instantMove},
    Check{"memory: max_memory", memory},
    Check{"exit: END", end},
    Check{"exit: END during a search", endDuringSearch},
    Check{"exit: end of input", endOfInput},
    Check{"manager: Piskvork", piskvork},
    Check{"manager: GomocupJudge", judge},
    Check{"manager: c-gomoku-cli", gomokuCli},
    Check{"manager: qpiskvork", qpiskvork},
    Check{"manager: Yixin-Board", yixinBoard},
};

}  // namespace

std::span<const Check> conformanceChecks() {
    return kChecks;
}

std::optional<std::string> failureOf(const Check& check, const std::string& command,
                                     Milliseconds tolerance) {
    Probe brain(command, tolerance);
    try {
        check.run(brain);
    } catch (const CheckFailed& failure) {
        return failure.what() + brain.postMortem();
    }
    return std::nullopt;
}

}  // namespace pentad::conformance
