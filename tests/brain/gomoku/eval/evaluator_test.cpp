#include <gmock/gmock.h>

#include "brain/gomoku/eval/evaluator.h"
#include "tests/support/diagram.h"
#include "tests/support/plain_board.h"

namespace pentad::test::evaluator_test {

using namespace gomoku;

TEST(Evaluator, CatchesUpToWhatARecountGives) {
    Random random(7);
    for (const Rule rule : kRules) {
        Position position = randomPosition(rule, {12, 12}, 10, random);
        Board board(position);
        Evaluator evaluator(board, *Weights::builtIn());
        for (int step = 0; step < 100; ++step) {
            if (board.ply() > 0 && random.below(3) == 0) {
                board.undo();
                position.stones.pop_back();
                position.sideToMove = opponent(position.sideToMove);
                continue;
            }
            Board recounted(position);
            Evaluator fresh(recounted, *Weights::builtIn());
            position.play(cellsOf(board.emptyCells())[random.below(board.emptyCount())]);
            for (Board* each : {&board, &recounted})
                each->play(Square(position.stones.back().cell));
            if (random.below(2) == 0) {
                ASSERT_EQ(evaluator.score(), fresh.score()) << pictureOf(position);
            }
        }
    }
}

}  // namespace pentad::test::evaluator_test
