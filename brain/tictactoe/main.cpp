#include "brain/tictactoe/tictactoe_brain.h"
#include "protocol/console.h"

int main() {
    pentad::tictactoe::TicTacToeBrain brain;
    pentad::serveOnConsole(brain);
}
