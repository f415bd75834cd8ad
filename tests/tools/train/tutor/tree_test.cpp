#include <gmock/gmock.h>

#include "brain/gomoku/search/threats.h"
#include "tools/train/tutor/hall.h"

namespace pentad::tutor::tree_test {

using namespace gomoku;

constexpr int kWidth = 15;
constexpr int kArea = kWidth * kWidth;

struct OwnedSheet {
    explicit OwnedSheet(int count) : rows(count) {}

    int rows;
    std::size_t cells = std::size_t(rows) * kArea;
    std::vector<Sheet::Look> looks = std::vector<Sheet::Look>(cells);
    std::vector<std::array<std::int16_t, 4>> lines{cells};
    std::vector<float> appeals = std::vector<float>(cells);
    std::vector<float> policy = std::vector<float>(cells);
    std::vector<Sheet::Facts> facts = std::vector<Sheet::Facts>(rows);
    std::vector<float> chances = std::vector<float>(rows);
    Sheet sheet{kWidth,        rows,         0,
                looks.data(),  lines.data(), appeals.data(),
                policy.data(), facts.data(), chances.data()};

    bool isMove(int place) const {
        return Sheet::Mark(looks[place].markAndSide & 15) == Sheet::Mark::Move;
    }

    // The pattern tables stand in for the tutor.
    void answer() {
        for (int row = 0; row < rows; ++row) {
            chances[row] = 1 / (1 + std::exp(-facts[row].tablesScore));
            float total = 0;
            for (int place = row * kArea; place < (row + 1) * kArea; ++place)
                total += policy[place] = isMove(place) ? std::exp(appeals[place]) : 0;
            for (float& share : std::span(policy).subspan(row * kArea, kArea))
                share /= total;
        }
    }
};

// Returns the number of edges that the proof rests on.
int expectProved(Board& board, const Edge& edge) {
    board.play(edge.move);
    int edges = 1;
    if (!edge.child && edge.verdict == Verdict::Loss) {
        bool wins = false;
        for (int plies = 1; plies <= 19 && !wins; plies += 2)
            wins = findWinByFours(board, plies).has_value();
        EXPECT_TRUE(wins);
    } else if (edge.verdict == Verdict::Loss) {
        const auto& replies = edge.child->edges;
        edges += expectProved(board, *std::ranges::find(replies, Verdict::Win, &Edge::verdict));
    } else {
        EXPECT_FALSE(findQuickWin(board));
        SquareSet unanswered = findReplies(board).moves;
        for (const Edge& reply : edge.child ? edge.child->edges : std::span<const Edge>()) {
            EXPECT_EQ(reply.verdict, Verdict::Loss);
            edges += expectProved(board, reply);
            unanswered.erase(reply.move);
        }
        for (const Square move : unanswered)
            EXPECT_FALSE(board.isLegal(move));
    }
    board.undo();
    return edges;
}

TEST(TutorsTree, ProvesOnlyWhatIsSo) {
    constexpr std::array<Round, 2> kRounds{{{8, 2}, {2, 20}}};
    const Manner manner{kRounds, 1, 1, 0.2};
    OwnedSheet questions(1);
    Random random(1);
    int largestProof = 0;
    for (int game = 0; game < 20; ++game) {
        const Rule rule = kRules[game % kRules.size()];
        const BoardSize size = BoardSize::square(kWidth);
        Board board(
            Position::after(train::OpeningDraw(rule, size, random).next(random), rule, size));
        TableEvaluator tables(board, Weights::builtIn()->tables());
        Tree tree(board, [](Square /*four*/) {});
        const auto ask = [&] {
            questions.sheet.write(0, board, tables, tree.movesAsked());
            questions.answer();
            tree.answer(questions.sheet, 0);
        };
        ASSERT_TRUE(tree.plant());
        for (ask(); board.ply() < 40 && tree.root().verdict() == Verdict::Open;) {
            Choice choice(tree.root(), manner, random);
            while (Edge* edge = choice.next())
                if (tree.explore(*edge))
                    ask();
            for (const Edge& edge : tree.root().edges)
                if (!edge.isOpen())
                    largestProof = std::max(largestProof, expectProved(board, edge));
            if (tree.root().verdict() == Verdict::Open)
                tree.follow(choice.move(random));
        }
    }
    EXPECT_GT(largestProof, 20);
}

TEST(TutorsChoice, ShiftsThePolicyToTheMoveThatTurnedOutBest) {
    Node root{std::vector<Edge>(4), 0.5F};
    root.edges[0] = {.verdict = Verdict::Loss, .prior = 0.3F};
    root.edges[1] = {.prior = 0.6F, .visits = 4, .winChance = 0.4F};
    root.edges[2] = {.prior = 0.05F, .visits = 4, .winChance = 0.8F};
    root.edges[3] = {.prior = 0.05F};
    const Manner manner{};
    Random random(1);
    const Choice choice(root, manner, random);
    EXPECT_THAT(choice.improvedPolicy(),
                testing::ElementsAre(0, testing::Lt(0.01), testing::Gt(0.99), testing::Lt(0.001)));
    EXPECT_EQ(&choice.move(random), &root.edges[2]);
    EXPECT_NEAR(choice.winChance(), 0.8, 0.01);
}

TEST(TutorsHall, WritesLessonsWhosePolicyIsOnTheirMoves) {
    for (const Learner learner : {Learner::Tutor, Learner::Pupil}) {
        OwnedSheet questions(8);
        OwnedSheet lessons(100);
        Hall hall(questions.sheet, lessons.sheet, learner, 1);
        for (; lessons.sheet.rowsClaimed <= lessons.rows; questions.answer())
            hall.advance(2);
        for (int row = 0; row < lessons.rows; ++row) {
            float total = 0;
            for (int place = row * kArea; place < (row + 1) * kArea; ++place)
                total += lessons.isMove(place) ? lessons.policy[place] : 0;
            const float chance = lessons.chances[row];
            EXPECT_TRUE(learner == Learner::Pupil ? chance == 1 : chance >= 0 && chance <= 1);
            EXPECT_TRUE(std::abs(total - 1) < 1e-4 || (total == 0 && chance < 1e-4)) << total;
        }
    }
}

}  // namespace pentad::tutor::tree_test
