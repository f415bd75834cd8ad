#include "tools/common/proof_report.h"
#include "tools/common/rows.h"
#include "tools/serve/call.h"
#include "tools/serve/review.h"

namespace pentad::board {
namespace {

constexpr std::int64_t kLongestTurn = 600'000;
constexpr int kMostLines = 8;
constexpr Milliseconds kTimeForProof{500};
constexpr Milliseconds kLongestAnalysis{120'000};

Json jsonOf(const Lines& lines) {
    Json json{
        {"depth", lines.front().depth}, {"nodes", lines.front().nodes}, {"lines", Json::array()}};
    for (const SearchReport& line : lines)
        json["lines"].push_back({{"chance", rounded(winChanceOf(line), 3)},
                                 {"eval", line.eval},
                                 {"mate", valueOrNull(line.mate)},
                                 {"pv", cellNames(line.variation)}});
    return json;
}

void lookForProof(const Call& call, const Situation& situation) {
    const auto time = [&] {
        return call.cancel.stop_requested() ? TimeControl::moveNow() : TimeControl{kTimeForProof};
    };
    const gomoku::Proof proof =
        gomoku::prove(positionOf(situation.variant, situation.layout()), {.time = time});
    if (proof.result == gomoku::Proof::Result::Win)
        call.answer({{"proof", toJson(proof)}});
}

// The request has its id, or its place on the command line.
std::size_t placeOfEngine(const Call& call) {
    const std::vector<std::string>& commands = call.options.engines;
    if (commands.empty())
        throw InputError("the server was started without --engine");
    if (!call.request.at("engine").is_string())
        return call.number("engine", 0, std::ssize(commands) - 1);
    const auto found = std::ranges::find(commands, call.text("engine"), idOfEngine);
    if (found == commands.end())
        throw InputError("the server was started without this engine");
    return found - commands.begin();
}

}  // namespace

void describeSetup(const Call& call) {
    Json ids = Json::array();
    std::ranges::transform(call.options.engines, std::back_inserter(ids), idOfEngine);
    call.answer({{"version", PENTAD_VERSION},
                 {"levels", kFullStrength},
                 {"engines", distinctNames(call.options.engines)},
                 {"engine_ids", ids},
                 {"has_match", !call.options.matches.empty()}});
}

void describePosition(const Call& call) {
    const Situation situation = call.situation();
    Json ending;
    if (const auto end = situation.end())
        ending = {{"winner", records::kWinnerNames[int(end->outcome())]},
                  {"reason", end->ruling.reason}};
    call.answer({{"ending", ending},
                 {"row", cellNames(situation.winningRow())},
                 {"forbidden", cellNames(situation.forbiddenCells())}});
}

void arrangeStones(const Call& call) {
    const Variant variant = call.variant();
    const auto stones = [&](const char* color) {
        return records::parseMoves(call.text(color), variant.size());
    };
    call.answer({{"moves", cellNames(arrange(variant, stones("black"), stones("white")).moves)}});
}

void makeMove(const Call& call) {
    const Situation situation = call.situation();
    TimeControl time{Milliseconds(call.number("turn_ms", 0, kLongestTurn))};
    if (call.has("left_ms")) {
        time.left = Milliseconds(call.number("left_ms", 0, INT32_MAX));
        time.increment = Milliseconds(call.number("increment_ms", 0, kLongestTurn));
    }
    Cell move;
    if (call.has("engine")) {
        move =
            call.desk->engines[placeOfEngine(call)].move(situation, time, call.cancel, call.hurry);
    } else {
        const auto isHurried = [&] {
            return call.cancel.stop_requested() || call.hurry.stop_requested();
        };
        const Question question{.level = int(call.number("level", 1, kFullStrength)),
                                .time = time,
                                .isHurried = isHurried};
        move = call.desk->thinker.think(situation, question).front().variation.front();
    }
    call.answer({{"move", cellName(move)}});
}

// A first quick look keeps the page from waiting for the prover.
void analysePosition(const Call& call) {
    const Situation situation = call.situation();
    Question question{.lines = int(call.number("lines", 1, kMostLines)),
                      .time = {kTimeForProof / 4},
                      .isHurried = [&] { return call.cancel.stop_requested(); }};
    const Lines first = call.desk->thinker.think(situation, question);
    call.answer(jsonOf(first));
    if (!situation.variant.isTicTacToe())
        lookForProof(call, situation);
    question.time = {kLongestAnalysis};
    question.onDepth = [&](const Lines& lines) {
        if (lines.front().depth >= first.front().depth && lines.size() >= first.size())
            call.answer(jsonOf(lines));
    };
    call.desk->thinker.think(situation, question);
}

void reviewGame(const Call& call) {
    review(
        call.situation(), call.desk->thinker, [&] { return call.cancel.stop_requested(); },
        [&](const Remark& remark) {
            constexpr std::array kMistakes{"", "costly", "deciding"};
            call.answer({{"ply", remark.ply},
                         {"chance", rounded(remark.blacksChance, 3)},
                         {"best", remark.best ? cellName(*remark.best) : ""},
                         {"mistake", kMistakes[int(remark.mistake)]}});
        });
}

}  // namespace pentad::board
