#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/client/child_process.h"
#include "protocol/gomocup/reply.h"

namespace pentad::conformance {

// A brain did not do what a check expects. The message says what it did instead.
class CheckFailed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A fresh process of a brain, spoken to word for word. Unlike a match it overlooks nothing but
// MESSAGE and DEBUG lines, and it reads stderr as output, as Piskvork does.
class Probe {
public:
    static constexpr Milliseconds kPatience{5000};

    // The tolerance is added to every time limit.
    explicit Probe(const std::string& command, Milliseconds tolerance = {})
        : process_({command, "", true}), tolerance_(tolerance) {}

    client::ChildProcess& process() { return process_; }
    void setLineEnd(std::string lineEnd) { lineEnd_ = std::move(lineEnd); }

    // `lines` are separated by LF.
    void say(std::string_view lines);

    // START, its OK, and the INFO lines that any manager sends.
    void start(int side, int rule = 0, int turnMs = 200);

    // A BOARD block for a game in pos notation, with the brain to move.
    void sayBoard(std::string_view moves);

    gomocup::Reply reply(Milliseconds patience = kPatience);
    void expectOk();
    void expectSilence(Milliseconds time);
    void expectExit(Milliseconds patience);

    // One empty cell of the board. The probe keeps track of the stones that it has mentioned.
    Cell expectMove(Milliseconds patience = kPatience);

    // A TURN on some empty cell; the two letter cases are those that managers use.
    Cell sayTurn(std::string_view keyword = "TURN");
    void newBoard(BoardSize size);
    void lift(Cell cell) { std::erase(stones_, cell); }

    [[noreturn]] void fail(const std::string& expected, const gomocup::Reply& got) const;

    // After a failure. If the brain has ended: `; it ...`, with how, and its last lines.
    std::string postMortem();

private:
    std::optional<std::string> readLine(TimePoint deadline);

    client::ChildProcess process_;
    Milliseconds tolerance_;
    TimePoint lastLineTime_;
    std::string heard_;  // The end of all that it has printed.
    std::string lineEnd_ = "\r\n";
    std::string lastRequest_;
    BoardSize size_;
    std::vector<Cell> stones_;
};

}  // namespace pentad::conformance
