#include "brain/gomoku/gomoku_brain.h"

#include "brain/gomoku/board/board.h"
#include "brain/gomoku/search/plain_game.h"
#include "brain/gomoku/search/swap2.h"
#include "brain/gomoku/search/time_plan.h"
#include "protocol/text.h"

namespace pentad::gomoku {
namespace {

using gomocup::Owner;

Position positionOf(const gomocup::GameState& game, const gomocup::Settings& settings) {
    const auto colorOf = [&](Owner owner) {
        return owner == game.black() ? Color::Black : Color::White;
    };
    Position position{ruleFromBits(settings.ruleBits), game.size(), {}, colorOf(game.toMove())};
    for (const auto& [cell, owner] : game.stones())
        position.stones.push_back(
            {cell, owner == Owner::Nobody ? Content::Wall : stoneOf(colorOf(owner))});
    return position;
}

Limits plannedLimits(const gomocup::Request& request) {
    const std::int64_t affordable = nodesToPlanWith(request.time());
    return {request.settings.maxDepth,
            std::min(request.settings.maxNodes.value_or(affordable), affordable), request.time,
            request.start};
}

}  // namespace

gomocup::SearchReport reportOf(const SearchResult& result, std::size_t line) {
    const auto& [score, moves, same] = result.lines[line];
    return {result.depth, result.deepestPly, int(score), pliesToEnd(score),
            result.nodes, result.time,       moves,      int(line) + 1};
}

gomocup::Identity GomokuBrain::identity() const {
    return {"Pentad", PENTAD_VERSION, "The Pentad authors"};
}

void GomokuBrain::checkBoardSize(BoardSize size) const {
    gomoku::checkBoardSize(size);
}

void GomokuBrain::setOption(const gomocup::Info& info) {
    textbook_.setOption(info);
    const std::string value = lowerCase(info.value);
    if (info.key == "parallel" && value == "shared")
        options_.parallelism = Parallelism::SharedTable;
    else if (info.key == "parallel" && value == "split")
        options_.parallelism = Parallelism::RootSplit;
    else if (info.key == "evaluator" && (value == "network" || value == "tables"))
        options_.evaluator = parseEvaluatorKind(value);
    else if (info.key == "history" && parseInteger(value))
        options_.usesHistory = *parseInteger(value) > 0;
    else if (info.key == "seed" && parseInteger(value))
        random_ = Random(*parseInteger(value));
    else if (info.key == "level" && parseInteger(value))
        level_ = int(std::clamp<std::int64_t>(*parseInteger(value), kWeakestLevel, kFullStrength));
    else if (info.key == "swap2")
        choosesSwap2AtRandom_ = value == "random";
}

void GomokuBrain::fitTable(const gomocup::Settings& settings) {
    if (const std::size_t bytes = tableBytesFor(settings, tableBytes_); bytes != tableBytes_)
        engine_.table().resize(tableBytes_ = bytes);
}

Cell GomokuBrain::chooseMove(const gomocup::Request& request) {
    const gomocup::Settings& settings = request.settings;
    fitTable(settings);
    const Position position = positionOf(request.game, settings);
    if (textbook_.isChosen())
        return textbook_.chooseMove(PlainGame(position), request, engine_.table());

    options_.threads = usableThreads(settings);
    options_.lines = request.lines;
    options_.barredMoves = request.barredMoves;
    options_.watcher = request.watch;
    const auto report = [&](const SearchResult& result) {
        for (std::size_t line = 0; line < result.lines.size(); ++line)
            request.report(reportOf(result, line));
    };
    const Limits limits{settings.maxDepth, settings.maxNodes, request.time, request.start};
    const SearchResult result =
        level_ == kFullStrength
            ? engine_.search(position, limits, options_, report)
            : searchAtLevel(level_, engine_, position, limits, options_, random_);
    report(result);
    return result.bestMove();
}

std::vector<Cell> GomokuBrain::decideSwap2(const gomocup::Request& request) {
    fitTable(request.settings);
    const auto decide = choosesSwap2AtRandom_ ? decideSwap2AtRandom : gomoku::decideSwap2;
    return decide(engine_, positionOf(request.game, request.settings), plannedLimits(request),
                  random_);
}

std::vector<Cell> GomokuBrain::balance(const gomocup::Request& request, int target, int moves) {
    fitTable(request.settings);
    return balancingMoves(engine_, positionOf(request.game, request.settings),
                          plannedLimits(request), Score(target), moves);
}

std::vector<Cell> GomokuBrain::forbiddenCells(const gomocup::GameState& game,
                                              const gomocup::Settings& settings) const {
    return Board(positionOf(game, settings)).forbiddenCells();
}

}  // namespace pentad::gomoku
