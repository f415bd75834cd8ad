#include <gmock/gmock.h>

#include <map>

#include "brain/gomoku/search/plain_game.h"
#include "brain/tictactoe/tictactoe_brain.h"
#include "protocol/records/notation.h"
#include "tests/support/diagram.h"
#include "tests/support/plain_board.h"

namespace pentad::tictactoe::tictactoe_test {

using gomocup::Owner;

// The slow twin: a string of X, O and dots, and minimax over it.
class PlainSolver {
public:
    PlainSolver(BoardSize size, int winLength) : size_(size), winLength_(winLength) {}

    static char mover(const std::string& cells) {
        return std::ranges::count(cells, 'X') > std::ranges::count(cells, 'O') ? 'O' : 'X';
    }

    bool isOver(const std::string& cells) const {
        return hasRow(cells) || cells.find('.') == std::string::npos;
    }

    Score value(const std::string& cells) {
        if (const auto known = values.find(cells); known != values.end())
            return known->second;
        Score best = hasRow(cells) ? lossIn(0) : isOver(cells) ? Score::Draw : -Score::Infinite;
        for (std::size_t cell = 0; cell < cells.size() && !isOver(cells); ++cell)
            if (cells[cell] == '.')
                best = std::max(best, valueOfMove(cells, cell));
        return values[cells] = best;
    }

    Score valueOfMove(std::string cells, std::size_t cell) {
        cells[cell] = mover(cells);
        return delayed(-value(cells), 1);
    }

    std::map<std::string, Score> values;

private:
    bool hasRow(const std::string& cells) const {
        for (int first = 0; first < size_.area(); ++first) {
            for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
                int length = 0;
                for (Cell cell{first % size_.width, first / size_.width};
                     size_.contains(cell) && cells[cell.y * size_.width + cell.x] == cells[first];
                     cell = {cell.x + step.x, cell.y + step.y})
                    ++length;
                if (cells[first] != '.' && length >= winLength_)
                    return true;
            }
        }
        return false;
    }

    BoardSize size_;
    int winLength_;
};

SearchReport ask(TicTacToeBrain& brain, BoardSize size, const std::string& cells = "") {
    gomocup::GameState game(size);
    for (int cell = 0; cell < std::ssize(cells); ++cell)
        if (cells[cell] != '.')
            game.place({{cell % size.width, cell / size.width},
                        cells[cell] == PlainSolver::mover(cells) ? Owner::Brain : Owner::Opponent});
    game.giveTurnToBrain();
    SearchReport last;
    const Cell move = brain.chooseMove({game,
                                        {},
                                        SteadyClock::now(),
                                        [] { return TimeControl(); },
                                        [&](const auto& report) { last = report; }});
    EXPECT_EQ(move, last.variation.at(0));
    return last;
}

void expectPerfectPlay(PlainSolver& solver, BoardSize size, int winLength, int everyNth) {
    TicTacToeBrain brain;
    brain.setOption({"seed", "1"});
    brain.setOption({"win_length", std::to_string(winLength)});
    int count = 0;
    for (const auto& [cells, value] : solver.values) {
        if (count++ % everyNth != 0 || solver.isOver(cells))
            continue;
        const SearchReport report = ask(brain, size, cells);
        ASSERT_EQ(Score(report.eval), value) << cells;
        ASSERT_EQ(
            solver.valueOfMove(cells, report.variation[0].y * size.width + report.variation[0].x),
            value)
            << cells;
    }
}

TEST(TicTacToe, TakesTheQuickestWinAndTheSlowestLossInEveryPosition) {
    PlainSolver solver({3, 3}, 3);
    EXPECT_EQ(solver.value("........."), Score::Draw);
    EXPECT_EQ(solver.values.size(), 5478U);
    expectPerfectPlay(solver, {3, 3}, 3, 1);
}

TEST(TicTacToe, IsPerfectOnLargerBoards) {
    PlainSolver narrow({4, 3}, 3);
    narrow.value("X...O.......");
    expectPerfectPlay(narrow, {4, 3}, 3, 5);
    PlainSolver wide({5, 4}, 4);
    wide.value("OO..O.XX...X.X.O..XO");
    expectPerfectPlay(wide, {5, 4}, 4, 7);
}

TEST(TicTacToe, SolvesTheKnownGames) {
    const auto solve = [](int side, int winLength) {
        TicTacToeBrain brain;
        brain.setOption({"win_length", std::to_string(winLength)});
        const SearchReport report = ask(brain, BoardSize::square(side));
        return std::pair(report.eval, report.mate ? 0 : report.depth);
    };
    EXPECT_EQ(solve(4, 3), std::pair(int(winIn(5)), 0));
    EXPECT_EQ(solve(4, 4), std::pair(0, 16));
    EXPECT_EQ(solve(5, 4), std::pair(0, 25));
}

TEST(TicTacToe, VariesAmongEqualMovesOnly) {
    TicTacToeBrain brain;
    brain.setOption({"seed", "2"});
    std::set<Cell> openings;
    std::set<Cell> replies;
    for (int round = 0; round < 100; ++round) {
        openings.insert(ask(brain, {3, 3}).variation[0]);
        replies.insert(ask(brain, {3, 3}, "....X....").variation[0]);
    }
    EXPECT_EQ(openings.size(), 9U);
    EXPECT_THAT(replies, testing::ElementsAre(Cell{0, 0}, Cell{0, 2}, Cell{2, 0}, Cell{2, 2}));
}

template <SearchableGame Game>
std::pair<Score, std::int64_t> search(const Game& game, Method method, int depth) {
    TranspositionTable table(kMegabyte / 16);
    GameSearch search(game, method, table, {});
    if (!method.uses(Algorithm::Aspiration))
        search.adopt(*search.search(depth));
    while (search.choice().depth < depth)
        search.deepen();
    return {search.choice().score, search.nodes()};
}

// Without a cut all give the value of minimax; with one, all from best-N on give the same.
template <SearchableGame Game>
void expectAgreement(const Game& game, int depth) {
    const Score exact = search(game, {Algorithm::Minimax}, depth).first;
    const Score narrow = search(game, {Algorithm::BestN, 3}, depth).first;
    for (int number = int(Algorithm::AlphaBeta); number <= int(Algorithm::Parallel); ++number) {
        const auto algorithm = Algorithm(number);
        EXPECT_EQ(search(game, {algorithm, 0, 2}, depth).first, exact) << kAlgorithmNames[number];
        EXPECT_EQ(search(game, {algorithm, 3, 2}, depth).first,
                  algorithm < Algorithm::BestN ? exact : narrow)
            << kAlgorithmNames[number];
    }
}

TEST(TextbookSearches, CountTheKnownNodesOnTheEmptyBoard) {
    const PlainGame game(Board({3, 3}, 3));
    EXPECT_EQ(search(game, {Algorithm::Minimax}, 9), std::pair(Score::Draw, std::int64_t{549'946}));
    EXPECT_EQ(search(game, {Algorithm::AlphaBeta}, 9),
              std::pair(Score::Draw, std::int64_t{20'866}));
}

TEST(TextbookSearches, AgreeOnTheValue) {
    Random random(3);
    for (int round = 0; round < 10; ++round) {
        Board board({4, 4}, 3 + round % 2);
        while (board.emptyCount() > 12)
            if (const int cell = random.between(1, 16); board.isEmpty(cell))
                board.play(cell);
        expectAgreement(PlainGame(board), 2 + round % 4);
        expectAgreement(
            gomoku::PlainGame(test::randomPosition(gomoku::kRules[round % 5], {6, 6}, 18, random)),
            3 + round % 2);
    }
}

}  // namespace pentad::tictactoe::tictactoe_test
