#include "brain/gomoku/gomoku_brain.h"
#include "protocol/gomocup/console.h"

int main() {
    pentad::gomoku::GomokuBrain brain;
    pentad::gomocup::serveOnConsole(brain);
}
