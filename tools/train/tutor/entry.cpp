// What engine.py calls.
#include <fstream>

#include "brain/gomoku/eval/evaluator.h"
#include "tools/train/float_network.h"
#include "tools/train/game_files.h"
#include "tools/train/tutor/hall.h"

namespace pentad::tutor {
namespace {

using namespace gomoku;

std::string& lastError() {
    thread_local std::string error;
    return error;
}

void guarded(auto work) {
    try {
        work();
    } catch (const std::exception& error) {
        lastError() = error.what();
    }
}

void writeOpinion(Evaluator& evaluator, std::span<const Square> moves, const Sheet& sheet,
                  int row) {
    std::vector<int> appeals(moves.size());
    std::ranges::transform(moves, appeals.begin(), TableEvaluator::Appeal(evaluator.tables()));
    evaluator.correctAppeals(moves, appeals);
    for (std::size_t i = 0; i < moves.size(); ++i)
        sheet.shareOf(row, moves[i]) = float(appeals[i]) / kAppealPerLogit;
    sheet.winChances[row] = float(winChanceOf(evaluator.score()));
}

void writeLessons(const train::PlayedGame& game, const SharedWeights& asked, Sheet& sheet) {
    Board board(Position{game.rule, game.size});
    TableEvaluator tables(board, Weights::builtIn()->tables());
    std::optional<Evaluator> evaluator;
    if (asked)
        evaluator.emplace(board, *asked);
    train::forEachLesson(game, 0, {}, board, [&](const train::Lesson& lesson) {
        const auto row = sheet.claimRow();
        if (!row)
            return;
        sheet.write(*row, board, tables, lesson.moves);
        if (evaluator)
            return writeOpinion(*evaluator, lesson.moves, sheet, *row);
        sheet.winChances[*row] = lesson.winChance.value_or(NAN);
        for (std::size_t i = 0; i < std::min(lesson.moves.size(), lesson.shares.size()); ++i)
            sheet.shareOf(*row, lesson.moves[i]) = lesson.shares[i];
    });
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

// Empty unless the last call failed.
const char* takeError() {
    thread_local std::string taken;
    taken = std::exchange(lastError(), {});
    return taken.c_str();
}

Hall* openHall(const Sheet* questions, Sheet* lessons, int isForPupil, int seed) {
    return new Hall(*questions, *lessons, isForPupil != 0 ? Learner::Pupil : Learner::Tutor, seed);
}

int advanceHall(Hall* hall, int threads) {
    return hall->advance(threads);
}

void closeHall(Hall* hall) {
    delete hall;
}

train::GameFiles* openGames() {
    return new train::GameFiles;
}

// Returns how many games there are now.
int addGames(train::GameFiles* files, const char* path) {
    guarded([&] { files->add(path); });
    return int(files->places().size());
}

// Passes over the games on other boards than the sheet's. With `weights`, the engine's own score
// and logits take the place of each lesson, to check a pupil against.
void readGames(const train::GameFiles* files, int first, int count, const char* weights,
               Sheet* sheet, int threads) {
    guarded([&] {
        const SharedWeights asked = weights != nullptr ? Weights::load(weights) : nullptr;
        const auto games = files->read(files->places().subspan(first, count));
#pragma omp parallel for num_threads(threads) schedule(dynamic)
        for (const train::PlayedGame& game : games)
            if (game.size == BoardSize::square(sheet->width))
                writeLessons(game, asked, *sheet);
    });
}

void closeGames(train::GameFiles* files) {
    delete files;
}

// For each column of the network's lines: its eight cells, and the column with the colours swapped.
void describeLines(std::array<std::int64_t, 2 * Arm::kLength + 1>* lines) {
    for (int number = 0; number < LineCode::kCount; ++number) {
        const LineCode line = LineCode::numbered(number);
        auto& described = lines[line.unmirrored()];
        for (int distance = 1; distance <= Arm::kLength; ++distance) {
            described[Arm::kLength - distance] = int(line.before.at(distance));
            described[Arm::kLength + distance - 1] = int(line.after.at(distance));
        }
        described.back() = line.withColorsSwapped().unmirrored();
    }
}

// Returns the name of one of kShapes, or null after the last.
const char* describeShape(int index, net::Shape* shape, net::Layout::Matrix* parts) {
    if (index >= std::ssize(net::kShapes))
        return nullptr;
    *shape = net::kShapes[index].shape;
    for (int part = 0; part < net::kPartCount; ++part)
        parts[part] = net::Layout(*shape)[net::Part(part)];
    return net::kShapes[index].name.data();
}

// Writes the numbers, which are in the order of the shape's Layout, with the built-in tables.
void writeWeights(const char* path, const net::Shape* shape, const float* numbers, int games) {
    const Eigen::Map<const train::NetworkMatrix> matrix(
        numbers, net::kLanes, net::Layout(*shape).numberCount() / net::kLanes);
    const WeightsFile file{games, *shape, Weights::builtIn()->tables(),
                           train::quantised(matrix, *shape)};
    if (!(std::ofstream(path, std::ios::binary) << file.bytes() << std::flush))
        lastError() = fmt::format("cannot write {}", path);
}

}  // extern "C"
#pragma GCC visibility pop

}  // namespace pentad::tutor
