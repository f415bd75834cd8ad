#include "tools/play/play.h"

#include <filesystem>
#include <iostream>

#include "brain/core/random.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "protocol/records/text_file.h"
#include "protocol/text.h"
#include "tools/analysis/position_argument.h"
#include "tools/common/board_drawing.h"
#include "tools/common/json.h"
#include "tools/common/thinker.h"

namespace pentad::terminal {
namespace {

constexpr std::string_view kHelp =
    "Type a move such as b2, or undo, hint, resign, save FILE or quit.\n";

class Table {
public:
    explicit Table(const PlayOptions& options)
        : options_(options), screen_(options.json ? stderr : stdout), thinker_(options.seed) {
        auto [moves, variant] = analysis::PositionArgument::read(options.position, options.variant);
        situation_ = {variant, std::move(moves)};
        Random random(options.seed.value_or(SteadyClock::now().time_since_epoch().count()));
        const std::string color = options.color != "random" ? options.color
                                  : random.below(2) == 0    ? "black"
                                                            : "white";
        isPerson_ = {color != "white", color != "black"};
    }

    void run() {
        fmt::print(screen_, "X {}, O {}; {}.\n{}", nameOf(0), nameOf(1),
                   situation_.variant.ruleText(), kHelp);
        goOn();
        for (std::string line; ask(line);) {
            try {
                if (!obey(line))
                    break;
            } catch (const std::runtime_error& error) {
                fmt::print(screen_, "Sorry: {}.\n", error.what());
            }
        }
        const records::GameRecord game = record();
        if (options_.json)
            fmt::print("{}\n",
                       toText(Json{
                           {"moves", records::toPos(game.moves)},
                           {"winner", game.outcome ? Json(records::kWinnerNames[int(*game.outcome)])
                                                   : Json()},
                           {"ending", game.ending}}));
        else
            fmt::print("\nThe moves: {}\n", records::toPos(game.moves));
    }

private:
    int sideToMove() const { return int(situation_.moves.size() % 2); }
    std::string nameOf(int side) const {
        return isPerson_[side] ? "Player" : fmt::format("Pentad level {}", options_.level);
    }

    bool ask(std::string& line) const {
        fmt::print(screen_, "{}> ", record().outcome ? "" : sideToMove() == 0 ? "X" : "O");
        std::fflush(screen_);
        return bool(std::getline(std::cin, line));
    }

    records::GameRecord record() const {
        records::GameRecord game{.size = situation_.variant.size(),
                                 .moves = situation_.moves,
                                 .black = nameOf(0),
                                 .white = nameOf(1),
                                 .rule = situation_.variant.ruleCode()};
        if (const auto end = situation_.end()) {
            game.outcome = end->outcome();
            game.ending = end->ruling.reason;
        } else if (hasResigned_) {
            game.outcome = records::Outcome(1 - sideToMove());
            game.ending = "resignation";
        }
        return game;
    }

    gomocup::SearchReport think(int level) {
        return thinker_.think(situation_, {.level = level, .time = {options_.time}}).front();
    }

    // Lets Pentad move if it is its turn, and shows the board.
    void goOn() {
        if (!isPerson_[sideToMove()] && !record().outcome) {
            situation_.moves.push_back(think(options_.level).variation.front());
            fmt::print(screen_, "Pentad plays {}.\n", records::cellName(situation_.moves.back()));
        }
        const records::GameRecord game = record();
        fmt::print(screen_, "\n{}", drawBoard(game.size, game.moves));
        if (const auto forbidden = situation_.forbiddenCells(); !forbidden.empty())
            fmt::print(screen_, "Forbidden: {}\n", records::toPos(forbidden, " "));
        if (game.outcome)
            fmt::print(screen_, "{} You can still undo, save FILE or quit.\n", resultText(game));
    }

    // False to quit.
    bool obey(std::string_view line) {
        const auto [word, rest] = firstWord(line);
        if (word == "quit" || word == "exit" || word == "q")
            return false;
        if (word == "undo" || word == "u")
            undo();
        else if (word == "save")
            save(std::string(rest));
        else if (word.empty() || word == "help" || word == "?")
            fmt::print(screen_, "{}", word.empty() ? "" : kHelp);
        else if (record().outcome)
            throw InputError("the game is over");
        else if (word == "hint")
            hint();
        else
            moveOrResign(word, line);
        return true;
    }

    void moveOrResign(const std::string& word, std::string_view line) {
        hasResigned_ = word == "resign";
        if (!hasResigned_) {
            const bool hasDigit = line.find_first_of("0123456789") != std::string_view::npos;
            const std::vector<Cell> moves =
                hasDigit ? records::parsePos(line) : std::vector<Cell>();
            if (moves.size() != 1)
                throw InputError("{} is neither one move such as b2 nor a command; try help",
                                 excerpt(trimmed(line)));
            records::checkMoves(moves, situation_.variant.size());
            situation_.checkAllows(moves.front());
            situation_.moves.push_back(moves.front());
        }
        goOn();
    }

    void undo() {
        if (!std::exchange(hasResigned_, false)) {
            const std::size_t plies = isPerson_[1 - sideToMove()] ? 1 : 2;
            if (situation_.moves.size() < plies)
                throw InputError("there is no move of yours to undo");
            situation_.moves.resize(situation_.moves.size() - plies);
        }
        goOn();
    }

    void hint() {
        const gomocup::SearchReport line = think(gomocup::kFullStrength);
        fmt::print(screen_, "Try {}: {:.0f}% ({}).\n", records::cellName(line.variation.front()),
                   100 * winChanceOf(line), gomocup::evalText(line.eval, line.mate));
    }

    void save(const std::string& name) {
        const std::string format = lowerCase(std::filesystem::path(name).extension().string());
        if (format != ".sgf" && format != ".psq")
            throw InputError("save needs a name that ends in .sgf or .psq");
        if (name != savedAs_ && std::filesystem::exists(name))
            throw InputError("{} exists already", name);
        records::writeTextFile(
            name, format == ".sgf" ? records::toSgf(record()) : records::toPsq(record()));
        savedAs_ = name;
        fmt::print(screen_, "Saved {}.\n", name);
    }

    const PlayOptions& options_;
    std::FILE* screen_;
    Thinker thinker_;
    Situation situation_;
    std::array<bool, 2> isPerson_{};
    bool hasResigned_ = false;
    std::string savedAs_;
};

}  // namespace

int play(const PlayOptions& options) {
    Table(options).run();
    return 0;
}

}  // namespace pentad::terminal
