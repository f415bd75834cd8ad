#include "protocol/gomocup/game_state.h"

#include <algorithm>

#include "protocol/basics/input_error.h"

namespace pentad::gomocup {
namespace {

Owner other(Owner owner) {
    return owner == Owner::Brain ? Owner::Opponent : Owner::Brain;
}

}  // namespace

void GameState::add(Stone stone) {
    if (!size_.contains(stone.cell))
        throw InputError("cell {} is off the {}x{} board", toText(stone.cell), size_.width,
                         size_.height);
    if (std::ranges::count(stones_, stone.cell, &Stone::cell) > 0)
        throw InputError("cell {} is taken", toText(stone.cell));
    stones_.push_back(stone);
}

void GameState::place(Stone stone) {
    add(stone);
    setTurn(other(stone.owner));
}

void GameState::lift(Cell cell) {
    const auto stone = std::ranges::find(stones_, cell, &Stone::cell);
    if (stone == stones_.end())
        throw InputError("there is no stone on {}", toText(cell));
    const Owner owner = stone->owner;
    stones_.erase(stone);
    setTurn(owner == Owner::Nobody ? toMove_ : owner);
}

void GameState::replace(std::span<const Stone> stones) {
    GameState changed = *this;
    changed.stones_.clear();
    for (const Stone& stone : stones)
        changed.add(stone);
    changed.giveTurnToBrain();
    *this = std::move(changed);
}

void GameState::giveTurnToBrain() {
    setTurn(Owner::Brain);
}

void GameState::setTurn(Owner toMove) {
    const auto count = [&](Owner owner) {
        return std::ranges::count(stones_, owner, &Stone::owner);
    };
    toMove_ = toMove;
    if (!knowsColors_ || count(Owner::Nobody) == 0)
        black_ = count(toMove) < count(other(toMove)) ? other(toMove) : toMove;
    knowsColors_ = !stones_.empty();
}

}  // namespace pentad::gomocup
