#include "tools/referee/queens/queens_task.h"

#include <fmt/format.h>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "tools/referee/outside_solver.h"

namespace pentad::queens {
namespace {

using namespace referee;

constexpr int kLargestDrawing = 40;
constexpr int kMostQueensToBreed = 1'000'000;
constexpr std::size_t kCharactersPerRow = 12;

bool isSolvable(int n) {
    return n != 2 && n != 3;
}

[[noreturn]] void reject(const std::string& cause) {
    throw Failure(Verdict::Wrong, cause);
}

// These two return nothing for "unsolvable".
std::optional<Rows> askOutside(const client::Launch& launch, int n, std::uint64_t seed,
                               const Options& options, SearchCost& cost) {
    OutsideSolver solver(launch, options.time, cost, n * kCharactersPerRow);
    const auto answer = solver.ask(fmt::format("QUEENS {} {} {}", n, seed, options.time.count()));
    if (answer.word == "unsolvable")
        return std::nullopt;
    auto rows = parseIntegers(answer.rest);
    if (answer.word != "rows" || !rows)
        answer.refuse("ROWS and a number for each column");
    return rows;
}

std::optional<Rows> searchFor(const std::string& algorithm, Search& search,
                              const Options& options) try {
    if (!isSolvable(search.n))
        return std::nullopt;
    if (algorithm == "min-conflicts")
        return minimiseConflicts(search);
    if (algorithm == "genetic" && search.n > kMostQueensToBreed)
        throw Failure(Verdict::GaveUp,
                      fmt::format("it breeds at most {} queens", kMostQueensToBreed));
    if (algorithm == "genetic")
        return evolve(search);
    const auto climb = Climb(std::ranges::find(kAlgorithms, algorithm) - kAlgorithms.begin());
    return climbHills(search, std::min(climb, Climb::FirstChoice), options.sideways);
} catch (const Search::OutOfTime&) {
    return Rows();
}

// A search that gives up still leaves its rows, to be drawn.
Outcome judged(int n, auto solve) {
    std::optional<Rows> rows;
    const Attempt result =
        runAttempt([&](SearchCost& cost) { solve(rows, cost); },
                   [&] {
                       if (rows)
                           checkPlacement(n, *rows);
                       else if (isSolvable(n))
                           reject("it said UNSOLVABLE, which only 2 and 3 queens are");
                       return rows ? Verdict::Solved : Verdict::Unsolvable;
                   });
    return {result, std::move(rows).value_or(Rows())};
}

Outcome attempt(const Entrant& entrant, int n, std::uint64_t seed, const Options& options) {
    if (!entrant.isOutside)
        return attemptBuiltIn(entrant.name, n, seed, options);
    return judged(n, [&](std::optional<Rows>& rows, SearchCost& cost) {
        rows = askOutside(entrant.launch, n, seed, options, cost);
    });
}

std::string drawing(const Rows& rows) {
    std::string text;
    for (int row = 0; row < int(rows.size()); ++row) {
        for (const int queen : rows)
            text += queen == row ? " Q" : " .";
        text += '\n';
    }
    return text;
}

int runOnce(const Entrant& entrant, const Options& options) {
    const int n = options.sizes.front();
    const auto [result, rows] = attempt(entrant, n, options.seed, options);
    const bool isSolved = result.verdict == Verdict::Solved;
    if (options.json) {
        Json json = result.toJson(entrant, "steps");
        json.update(
            {{"n", n}, {"solvable", isSolvable(n)}, {"solved", isSolved}, {"rows", Json::array()}});
        std::string text =
            toText(json);  // As a tree, millions of rows would take many times the memory.
        text.insert(text.size() - 2, isSolved ? fmt::format("{}", fmt::join(rows, ",")) : "");
        fmt::print("{}\n", text);
    } else {
        if (int(rows.size()) == n && n <= kLargestDrawing)
            fmt::print("{}", drawing(rows));
        fmt::print("{} queens, {}", n, result.toText(entrant, "steps"));
    }
    return result.isRight() ? 0 : 1;
}

}  // namespace

void checkPlacement(int n, const Rows& rows) {
    if (std::ssize(rows) != n)
        reject(fmt::format("there are {} queens, not {}", rows.size(), n));
    for (int column = 0; column < n; ++column)
        if (rows[column] < 0 || rows[column] >= n)
            reject(fmt::format("column {} has row {}, but rows go from 0 to {}", column,
                               rows[column], n - 1));
    for (const int slope : {0, 1, -1}) {
        const auto lineOf = [&](int column) { return rows[column] + slope * column + n; };
        std::vector<bool> isTaken(std::size_t{3} * n);
        for (int column = 0; column < n; ++column) {
            if (isTaken[lineOf(column)]) {
                int first = 0;
                while (lineOf(first) != lineOf(column))
                    ++first;
                reject(fmt::format("the queens of columns {} and {} share a {}", first, column,
                                   slope == 0 ? "row" : "diagonal"));
            }
            isTaken[lineOf(column)] = true;
        }
    }
}

std::vector<int> attackedColumns(const Rows& rows) {
    std::vector<int> columns;
    for (int column = 0; column < std::ssize(rows); ++column) {
        bool isAttacked = false;
        for (int other = 0; other < std::ssize(rows); ++other)
            isAttacked |= other != column &&
                          (rows[other] == rows[column] ||
                           std::abs(rows[other] - rows[column]) == std::abs(other - column));
        if (isAttacked)
            columns.push_back(column);
    }
    return columns;
}

Outcome attemptBuiltIn(const std::string& algorithm, int n, std::uint64_t seed,
                       const Options& options, std::function<void(const Rows&)> watcher) {
    return judged(n, [&](std::optional<Rows>& rows, SearchCost& cost) {
        Budget budget(Limits::ofTime(options.time));
        Search search{n, Random(seed), budget, options.restarts, std::move(watcher)};
        rows = searchFor(algorithm, search, options);
        cost = search.cost;
        if (rows && !search.hasSucceeded)
            throw Failure(
                Verdict::GaveUp,
                budget.isSpent()
                    ? fmt::format("it reached the limit of {} ms", options.time.count())
                    : fmt::format("it reached the limit of {} restarts", options.restarts));
    });
}

int run(const Options& options) {
    constexpr std::array kCompared{kAlgorithms[0], kAlgorithms[1], kAlgorithms[2],
                                   kAlgorithms[3], kAlgorithms[5], kAlgorithms[6]};
    const auto entrants = entrantsOf(options, kAlgorithms, kCompared, "min-conflicts");
    if (entrants.size() * options.sizes.size() * options.runs == 1 && !options.compare &&
        !options.csv)
        return runOnce(entrants.front(), options);

    Json rows = Json::array();
    std::vector<Record> overAllSizes(entrants.size());
    for (const int n : options.sizes) {
        for (std::size_t i = 0; i < entrants.size(); ++i) {
            Record record;
            for (std::int64_t run = 0; run < options.runs; ++run) {
                const Attempt result = attempt(entrants[i], n, options.seed + run, options).attempt;
                record.add(result);
                overAllSizes[i].add(
                    result, result.isRight() ? "" : fmt::format("n {}, run {}", n, run + 1));
            }
            rows.push_back(record.summedUp({{"solver", entrants[i].name}, {"n", n}}, "steps"));
        }
    }
    Json totals = Json::array();
    for (std::size_t i = 0; i < entrants.size(); ++i)
        if (entrants[i].isOutside && (options.sizes.size() > 1 || options.json))
            totals.push_back(
                overAllSizes[i].summedUp({{"solver", entrants[i].name}, {"n", "all"}}, "steps"));
    printRows(rows, options, totals);
    return 0;
}

}  // namespace pentad::queens
