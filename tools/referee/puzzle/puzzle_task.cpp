#include "tools/referee/puzzle/puzzle_task.h"

#include <fmt/format.h>

#include <cctype>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "tools/referee/outside_solver.h"

namespace pentad::puzzle {
namespace {

using namespace referee;

constexpr std::size_t kLongestAnswer = 4'000'000;
const Entrant kReference{std::string(kAlgorithms[int(Algorithm::IdaStar)]), false};

// These two return nothing for "unsolvable".
std::optional<std::string> askOutside(const client::Launch& launch, const Instance& instance,
                                      const Options& options, SearchCost& cost) {
    OutsideSolver solver(launch, options.time, cost, kLongestAnswer);
    const auto answer = solver.ask(fmt::format(
        "PUZZLE {} {} {} {} {}", instance.width, instance.height(), fmt::join(instance.start, " "),
        fmt::join(instance.goal, " "), options.time.count()));
    if (answer.word == "unsolvable")
        return std::nullopt;
    std::string moves = fmt::format("{}", fmt::join(split(answer.rest, " \t,"), ""));
    for (char& move : moves)
        move = char(std::toupper(static_cast<unsigned char>(move)));
    if (answer.word != "moves" || moves.find_first_not_of(kMoveLetters) != std::string::npos)
        answer.refuse("MOVES and the letters U, D, L and R");
    return moves;
}

std::optional<std::string> searchFor(const std::string& name, const Instance& instance,
                                     const Options& options, Solver& solver, SearchCost& cost) {
    Budget budget({.time = [&] {
        return options.cancel.stop_requested() ? TimeControl::moveNow() : TimeControl{options.time};
    }});
    const auto algorithm = Algorithm(std::ranges::find(kAlgorithms, name) - kAlgorithms.begin());
    const PathResult result = solver.solve(instance, algorithm, budget, options.memoryMb << 20);
    cost = result.cost;
    if (result.end == PathResult::End::OutOfTime)
        throw Failure(Verdict::GaveUp,
                      fmt::format("it reached the limit of {} ms", options.time.count()));
    if (result.end == PathResult::End::OutOfMemory)
        throw Failure(Verdict::GaveUp,
                      fmt::format("it reached the memory limit of {} MB; ida-star needs little",
                                  options.memoryMb));
    if (result.end == PathResult::End::NoPath)
        return std::nullopt;
    std::string moves;
    for (const int move : result.moves)
        moves += kMoveLetters[move];
    return moves;
}

Outcome judged(const Instance& instance, auto solve) {
    std::optional<std::string> moves;
    const Attempt result = runAttempt(
        [&](SearchCost& cost) { moves = solve(cost); },
        [&] {
            if (moves)
                checkSolution(instance, *moves);
            else if (isSolvable(instance))
                throw Failure(Verdict::Wrong, "it said UNSOLVABLE, but the goal can be reached");
            return moves ? Verdict::Solved : Verdict::Unsolvable;
        });
    return {result, moves.value_or("")};
}

Outcome attempt(const Entrant& entrant, const Instance& instance, const Options& options,
                Solver& solver) {
    if (!entrant.isOutside)
        return attemptBuiltIn(entrant.name, instance, options, solver);
    return judged(instance, [&](SearchCost& cost) {
        return askOutside(entrant.launch, instance, options, cost);
    });
}

std::vector<Instance> instancesOf(const Options& options) {
    if (int(options.start.has_value()) + int(!options.file.empty()) +
            int(options.randomBoards.has_value()) !=
        1)
        throw InputError("give one of --start, --file and --random");
    if (options.start)
        return {makeInstance(*options.start, options.goal, options.width)};
    if (!options.file.empty())
        return readInstances(options.file, options.goal, options.width);
    Random random(options.seed);
    std::vector<Instance> instances(*options.randomBoards);
    const int side = options.width.value_or(3);
    const Tiles goal = options.goal.value_or(tilesInOrder(side * side));
    for (Instance& instance : instances)
        instance = randomSolvableInstance(goal, options.width, random);
    return instances;
}

// Where no length is given, that of IDA* is the measure.
void findOptimalLength(Instance& instance, Options options, Solver& solver) {
    options.time = ContestOptions().time;
    if (!instance.optimalLength)
        if (const Outcome best = attempt(kReference, instance, options, solver);
            best.attempt.verdict == Verdict::Solved)
            instance.optimalLength = int(best.moves.size());
}

int runOnce(const Entrant& entrant, Instance instance, const Options& options) {
    Solver solver;
    const auto [result, moves] = attempt(entrant, instance, options, solver);
    const bool isSolved = result.verdict == Verdict::Solved;
    if (isSolved && (entrant.isOutside || entrant.name == kAlgorithms[int(Algorithm::DepthFirst)]))
        findOptimalLength(instance, options, solver);
    if (options.json) {
        Json json = result.toJson(entrant, "nodes");
        json.update({{"solvable", isSolvable(instance)},
                     {"length", isSolved ? Json(moves.size()) : Json()},
                     {"optimal_length", valueOrNull(instance.optimalLength)},
                     {"moves", isSolved ? Json(moves) : Json()}});
        fmt::print("{}\n", toText(json));
    } else {
        fmt::print("{}{}", drawing(instance), result.toText(entrant, "nodes"));
        if (isSolved)
            fmt::print("{} moves of the blank: {}\n", moves.size(), moves);
        if (instance.optimalLength)
            fmt::print("The shortest solution has {}.\n", *instance.optimalLength);
    }
    return result.isRight() ? 0 : 1;
}

}  // namespace

Outcome attemptBuiltIn(const std::string& algorithm, const Instance& instance,
                       const Options& options, Solver& solver) {
    return judged(instance, [&](SearchCost& cost) {
        return searchFor(algorithm, instance, options, solver, cost);
    });
}

int run(const Options& options) {
    std::vector<Instance> instances = instancesOf(options);
    const auto entrants = entrantsOf(options, kAlgorithms, kAlgorithms, kReference.name);
    if (options.start && entrants.size() == 1 && !options.compare && !options.csv)
        return runOnce(entrants.front(), instances.front(), options);

    Solver reference;
    Json rows = Json::array();
    for (const Entrant& entrant : entrants) {
        Solver solver;  // Its own, so that building the databases counts in its time.
        Record record;
        std::size_t totalLength = 0;
        int optimal = 0;
        for (Instance& instance : instances) {
            const auto [result, moves] = attempt(entrant, instance, options, solver);
            record.add(result);
            if (result.verdict != Verdict::Solved)
                continue;
            if (!instance.optimalLength && !entrant.isOutside && entrant.name == kReference.name)
                instance.optimalLength = int(moves.size());
            findOptimalLength(instance, options, reference);
            totalLength += moves.size();
            optimal += int(int(moves.size()) == instance.optimalLength);
        }
        rows.push_back(record.summedUp(
            {{"solver", entrant.name}, {"total_length", totalLength}, {"optimal", optimal}},
            "nodes"));
    }
    printRows(rows, options);
    return 0;
}

}  // namespace pentad::puzzle
