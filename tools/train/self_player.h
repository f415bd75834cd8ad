#pragma once

#include <cstdint>
#include <optional>

#include "brain/core/random.h"
#include "brain/core/transposition_table.h"
#include "tools/common/variant.h"
#include "tools/train/played_game.h"

namespace pentad::train {

// Plays the games that Pentad learns from, on one thread.
class SelfPlayer {
public:
    // What `variant` leaves open varies from game to game. `nodes` is the usual cost of a move.
    SelfPlayer(const Variant& variant, std::int64_t nodes, gomoku::SharedWeights weights)
        : variant_(variant), nodes_(nodes), weights_(std::move(weights)) {}

    // A rule, a board and a first few moves that leave both sides a chance.
    PlayedGame open(Random& random);

    // Depends on nothing but the seed and the index.
    PlayedGame play(std::uint64_t seed, std::int64_t index);

private:
    PlayedGame::Search search(const gomoku::Position& position, Score lastScore);

    Variant variant_;
    std::int64_t nodes_;
    gomoku::SharedWeights weights_;
    gomoku::Engine engine_{kMegabyte};
};

// The longest game that is played out; after that it is a draw.
constexpr int kLongestGame = 120;

}  // namespace pentad::train
