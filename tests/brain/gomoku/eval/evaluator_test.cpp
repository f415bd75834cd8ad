#include <gmock/gmock.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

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

#if defined(__GLIBC__) && !defined(PENTAD_SANITIZED)
// A deep proof makes an evaluator for each position, and keeps small findings in between.
TEST(Evaluator, TakesTheMemoryThatEarlierOnesGaveBack) {
    const Board board{Position{}};
    const auto weights = Weights::builtIn();
    const std::size_t heapAtFirst = mallinfo2().arena;
    std::vector<std::vector<char>> findings;
    for (int position = 0; position < 1000; ++position) {
        const Evaluator evaluator(board, *weights);
        for (const std::size_t bytes : {24, 40, 72, 1200})
            findings.emplace_back(bytes);
    }
    EXPECT_LT(mallinfo2().arena, heapAtFirst + (16 << 20));
}
#endif

}  // namespace pentad::test::evaluator_test
