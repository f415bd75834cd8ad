#include "tools/common/thinker.h"

#include "brain/gomoku/gomoku_brain.h"
#include "brain/tictactoe/tictactoe_brain.h"

namespace pentad {
namespace {

constexpr std::int64_t kTableBytes = 64 << 20;

}  // namespace

Thinker::Thinker(const gomoku::SharedWeights& weights, std::optional<std::uint64_t> seed)
    : brains_{std::make_unique<gomoku::GomokuBrain>(weights),
              std::make_unique<tictactoe::TicTacToeBrain>()} {
    for (const auto& brain : brains_)
        if (seed)
            brain->setOption({"seed", std::to_string(*seed)});
}

BestLines Thinker::think(const Situation& situation, const Question& question) {
    situation.checkGoesOn();
    gomocup::Brain& brain = *brains_[int(situation.variant.game)];
    // A weak level must not find in the table what a hint has left there.
    if (std::exchange(lastLevel_, question.level) != question.level)
        brains_[int(GameKind::Gomoku)]->forget();

    gomocup::Settings settings;
    settings.hashSize = kTableBytes;
    settings.maxNodes = question.nodes;
    settings.threads = question.threads;
    std::vector<gomocup::Info> infos = newGame(situation.variant)->announcements();
    infos.push_back({"level", std::to_string(question.level)});
    for (const gomocup::Info& info : infos)
        if (!settings.apply(info))
            brain.setOption(info);

    gomocup::GameState game(situation.variant.size());
    game.replace(situation.boardCommand().stones);
    game.giveBlackTo(situation.toMove() == records::Side::Black ? gomocup::Owner::Brain
                                                                : gomocup::Owner::Opponent);
    BestLines lines;
    const auto time = [&] { return question.isHurried() ? TimeControl::moveNow() : question.time; };
    const auto report = [&](const SearchReport& line) {
        lines.resize(std::max<std::size_t>(lines.size(), line.rank));
        lines[line.rank - 1] = line;
        if (question.onDepth && line.rank == std::ssize(lines))
            question.onDepth(lines);
    };
    brain.chooseMove({game, settings, SteadyClock::now(), time, report, question.lines});
    return lines;
}

double winChanceOf(const SearchReport& line) {
    return gomoku::winChanceOf(Score(line.eval));
}

}  // namespace pentad
