#pragma once

#include <memory>
#include <span>

#include "brain/core/score.h"
#include "brain/gomoku/board/board.h"
#include "brain/gomoku/eval/network_shape.h"

namespace pentad::gomoku::net {

// What the tables make of a position, as an input of the hidden layer.
std::array<std::int16_t, kLanes> factsOf(int tempo, Score tablesScore);

// The network's view of one board. It catches up with the board only when it is asked something, so
// moves that need no score cost nothing here.
class Network {
public:
    virtual ~Network() = default;

    // For the side to move.
    virtual Score correction(Score tablesScore) = 0;

    // The moves are judged against each other, so a position's must be given together.
    virtual void correctAppeals(Score tablesScore, std::span<const Square> moves,
                                std::span<int> appeals) = 0;
};

// The network's weights, laid out for play.
class Model {
public:
    // The shape must be one of kShapes, and the numbers as its Layout says.
    static std::unique_ptr<const Model> make(Shape shape, std::span<const std::int16_t> numbers);

    virtual ~Model() = default;

    // The board must be at ply 0. It and the model must outlive the network.
    virtual std::unique_ptr<Network> watch(const Board& board) const = 0;
};

}  // namespace pentad::gomoku::net
