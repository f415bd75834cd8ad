#include "tools/check/probe.h"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/basics/text.h"
#include "protocol/gomocup/command.h"
#include "protocol/records/notation.h"

namespace pentad::conformance {

using namespace gomocup;

void Probe::say(std::string_view lines) {
    std::string text;
    for (const std::string_view line : split(lines, "\n")) {
        text.append(line).append(lineEnd_);
        if (const std::string word = firstWord(line).word; word != "done" && !parseIntegers(line))
            lastRequest_ = line;
    }
    process_.write(text, SteadyClock::now() + kPatience);
}

void Probe::start(int side, int rule, int turnMs) {
    say(fmt::format("START {}", side));
    expectOk();
    newBoard(BoardSize::square(side));
    say(
        fmt::format("INFO timeout_turn {}\nINFO timeout_match 100000\nINFO time_left 100000\n"
                    "INFO max_memory 367001600\nINFO rule {}",
                    turnMs, rule));
}

void Probe::sayBoard(std::string_view moves) {
    stones_ = parsePos(moves);
    for (const std::string& line : toLines(boardAfter(stones_)))
        say(line);
}

std::optional<std::string> Probe::readLine(TimePoint deadline) {
    constexpr std::size_t kMostHeard = std::size_t{16} << 10;
    auto line = SteadyClock::now() < deadline ? process_.readLine(deadline) : std::nullopt;
    if (line) {
        lastLineTime_ = SteadyClock::now();
        heard_ += *line + '\n';
        heard_.erase(0, heard_.size() - std::min(heard_.size(), kMostHeard));
    }
    return line;
}

std::string Probe::postMortem() {
    constexpr Milliseconds kTimeToFall{250};
    // Only a brain that has just said something wrong may be in the middle of a crash report.
    const TimePoint deadline = lastLineTime_ + kTimeToFall + tolerance_;
    while (readLine(deadline)) {
    }
    if (!process_.waitForExit(process_.outputHasEnded() ? SteadyClock::now() + kPatience
                                                        : deadline))
        return "";
    const std::string lines = client::lastLines(heard_ + process_.takeUnfinishedLine());
    return "; it " + process_.howItEnded() + (lines.empty() ? "" : "; its last lines: " + lines);
}

Reply Probe::reply(Milliseconds patience) {
    patience += tolerance_;
    const TimePoint deadline = SteadyClock::now() + patience;
    while (const auto line = readLine(deadline))
        if (Reply next = parseReply(*line); !std::holds_alternative<Message>(next))
            return next;
    if (process_.outputHasEnded())
        throw CheckFailed(fmt::format("ended after {}", excerpt(lastRequest_)));
    throw CheckFailed(
        fmt::format("no answer to {} within {} ms", excerpt(lastRequest_), patience.count()));
}

void Probe::fail(const std::string& expected, const Reply& got) const {
    throw CheckFailed(fmt::format("after {}, expected {} but got {}", excerpt(lastRequest_),
                                  expected, excerpt(toLine(got))));
}

void Probe::expectOk() {
    if (const Reply got = reply(2 * kPatience); !std::holds_alternative<Ok>(got))
        fail("OK", got);
}

void Probe::expectSilence(Milliseconds time) {
    const TimePoint deadline = SteadyClock::now() + time;
    while (const auto line = readLine(deadline))
        if (const Reply got = parseReply(*line); !std::holds_alternative<Message>(got))
            fail("silence", got);
}

void Probe::expectExit(Milliseconds patience) {
    patience += tolerance_;
    const auto status = process_.waitForExit(SteadyClock::now() + patience);
    if (!status)
        throw CheckFailed(fmt::format("still runs after {} ms", patience.count()));
    if (*status != 0)
        throw CheckFailed("did not exit cleanly");
}

Cell Probe::expectMove(Milliseconds patience) {
    Reply got = reply(patience);
    if (const auto* suggestion = std::get_if<Suggest>(&got)) {
        say("PLAY " + toText(suggestion->cell));
        got = reply(patience);
    }
    const auto* moves = std::get_if<Moves>(&got);
    if (moves == nullptr || moves->cells.size() != 1)
        fail("a move", got);
    const Cell move = moves->cells.front();
    if (!size_.contains(move) || std::ranges::count(stones_, move) > 0)
        fail("an empty cell", got);
    stones_.push_back(move);
    return move;
}

Cell Probe::sayTurn(std::string_view keyword) {
    Cell cell = size_.centre();
    for (int step = 0; std::ranges::count(stones_, cell) > 0; ++step)
        cell = {(cell.x + 1) % size_.width, (cell.y + step % 2) % size_.height};
    stones_.push_back(cell);
    say(fmt::format("{} {}", keyword, toText(cell)));
    return cell;
}

void Probe::newBoard(BoardSize size) {
    size_ = size;
    stones_.clear();
}

}  // namespace pentad::conformance
