// Full strength plays renju against level 3.
#include <pentad/pentad.h>

#include <array>
#include <iostream>

int main() {
    pentad::Position position(pentad::Rule::Renju);
    position.play("h8 i9");
    pentad::Engine black;
    pentad::Engine white;
    while (position.result() == pentad::Result::Open) {
        const pentad::Analysis analysis = position.toMove() == pentad::Side::Black
                                              ? black.search(position, {.nodes = 50'000})
                                              : white.search(position, {}, {.level = 3});
        std::cout << analysis.bestMove().name() << ' ';
        position.play(analysis.bestMove());
    }
    const std::array results{"", "Black wins.", "White wins.", "A draw."};
    std::cout << '\n' << results.at(int(position.result())) << '\n';
}
