#pragma once

#include "tools/referee/outside_solver.h"
#include "tools/referee/wumpus/belief.h"

// The agents that live outside this program.
namespace pentad::wumpus {

class OutsideAgent final : public Agent {
public:
    OutsideAgent(referee::OutsideSolver& solver, Setting setting)
        : solver_(solver), setting_(setting) {}

    void enter() override;
    Action act(Percept percept) override;
    void leave(int score) override;

private:
    referee::OutsideSolver& solver_;
    Setting setting_;
};

// A person at the terminal, who is shown the odds.
class Person final : public Agent {
public:
    Person(Setting setting, std::FILE* screen)
        : reasoner_(setting), tracker_(reasoner_), screen_(screen) {}
    Person(const Person&) = delete;
    Person& operator=(const Person&) = delete;

    void enter() override { tracker_ = Tracker(reasoner_); }
    Action act(Percept percept) override;

private:
    Reasoner reasoner_;
    Tracker tracker_;
    std::FILE* screen_;
};

}  // namespace pentad::wumpus
