#include "brain/gomoku/gomoku_brain.h"
#include "protocol/console.h"

int main() {
    pentad::gomoku::GomokuBrain brain;
    pentad::serveOnConsole(brain);
}
