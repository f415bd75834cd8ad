#pragma once

#include <span>
#include <vector>

#include "protocol/gomocup/command.h"

namespace pentad::gomocup {

// The stones as the manager has described them. A change that is refused, with an InputError,
// leaves them as they were.
class GameState {
public:
    explicit GameState(BoardSize size) : size_(size) {}

    void place(Stone stone);
    void lift(Cell cell);
    void replace(std::span<const Stone> stones);

    // The manager has asked for a move, whoever's turn it seemed to be.
    void giveTurnToBrain();

    // For a caller that knows the colours of a position in which the counts mislead.
    void giveBlackTo(Owner owner) { black_ = owner; }

    BoardSize size() const { return size_; }
    std::span<const Stone> stones() const { return stones_; }
    bool isFull() const { return int(stones_.size()) == size_.area(); }
    Owner toMove() const { return toMove_; }

    // The protocol names no colours: whoever is to move is Black unless it has fewer stones. Once
    // there are dead stones the counts say nothing, and the colours stay as they were.
    Owner black() const { return black_; }

private:
    void add(Stone stone);
    void setTurn(Owner toMove);

    BoardSize size_;
    std::vector<Stone> stones_;
    Owner toMove_ = Owner::Brain;
    Owner black_ = Owner::Brain;
    bool knowsColors_ = false;
};

}  // namespace pentad::gomocup
