#include "tools/referee/puzzle/tiles.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/records/text_file.h"
#include "tools/referee/contest.h"

namespace pentad::puzzle {
namespace {

constexpr std::string_view kSeparators = " \t\r\n,;/|[]\"";

int placeOf(int tile, const Tiles& tiles) {
    return int(std::ranges::find(tiles, tile) - tiles.begin());
}

bool fits(int count, int width) {
    const int height = count / width;
    return width * height == count && std::min(width, height) >= 2 &&
           std::max(width, height) <= kLargestSide;
}

std::optional<int> widthFor(int count, std::optional<int> chosen) {
    for (int width = 2; width <= kLargestSide; ++width)
        if (chosen ? width == chosen && fits(count, width) : width * width == count)
            return width;
    return std::nullopt;
}

void checkTiles(const Tiles& tiles, std::string_view name, std::optional<int> width) {
    const int count = int(tiles.size());
    if (!widthFor(count, width))
        throw InputError(
            "the {} has {} cells, but {}", name, count,
            width ? fmt::format("a board of width {} has 2 to {} full rows", *width, kLargestSide)
                  : "a square board has 4, 9 or 16 (--width allows others)");
    for (const int tile : tiles) {
        if (tile >= count)
            throw InputError("the {} has a tile {}, but its tiles go up to {}", name, tile,
                             count - 1);
        if (std::ranges::count(tiles, tile) > 1)
            throw InputError("the {} repeats {}", name,
                             tile == 0 ? "the blank" : fmt::format("tile {}", tile));
    }
}

// A board with a damaged tile must not pass for one.
bool isTitle(std::string_view line) {
    const auto isLetter = [](unsigned char c) {
        return std::isalpha(c) != 0 && std::tolower(c) != 'x';
    };
    const auto isNumber = [](std::string_view word) { return parseInteger(word).has_value(); };
    return std::ranges::count_if(line, isLetter) > 1 &&
           std::ranges::count_if(split(line, kSeparators), isNumber) < 3;
}

// No board has just one cell more than another of its kind, so a further number is the length.
Instance parseLine(std::string_view line, const std::optional<Tiles>& goal,
                   std::optional<int> width) {
    const std::string_view filled = line.substr(0, line.find_last_not_of(kSeparators));
    if (filled.find_first_of(",;") == 0 || filled.find(",,") != std::string_view::npos ||
        filled.find(";;") != std::string_view::npos)
        throw InputError("{} has an empty cell; the blank is 0, x or _", excerpt(line));
    const auto words = split(line, kSeparators);
    const bool hasLength =
        words.size() == 2 || (words.size() > 4 && !widthFor(int(words.size()), width) &&
                              widthFor(int(words.size()) - 1, width));
    if (!hasLength)
        return makeInstance(parseTiles(line), goal, width);
    Instance instance =
        makeInstance(parseTiles(line.substr(0, words.back().data() - line.data())), goal, width);
    instance.optimalLength = parseNumber("the length", words.back(), 0, 1000);
    return instance;
}

}  // namespace

Tiles parseTiles(std::string_view text) {
    // Rows of single digits may be written together, as in 283/164/705.
    std::vector<std::string_view> words = split(text, kSeparators);
    if (words.size() <= kLargestSide)
        for (const std::string_view word : std::exchange(words, {}))
            for (std::size_t i = 0; i < word.size(); ++i)
                words.push_back(word.substr(i, 1));
    Tiles tiles;
    for (const std::string_view word : words) {
        const auto number = word == "x" || word == "X" || word == "_" ? 0 : parseInteger(word);
        if (number < 0 || number > INT32_MAX)
            throw InputError("{} in {} is not a tile; the blank is 0, x or _", excerpt(word),
                             excerpt(text));
        tiles.push_back(int(*number));
    }
    return tiles;
}

Tiles tilesInOrder(int cells) {
    Tiles tiles(cells);
    std::iota(tiles.begin(), tiles.end() - 1, 1);
    return tiles;
}

Instance makeInstance(Tiles start, const std::optional<Tiles>& goal, std::optional<int> width) {
    checkTiles(start, "start", width);
    const Tiles inOrder = tilesInOrder(int(start.size()));
    Instance instance{*widthFor(int(start.size()), width), std::move(start),
                      goal.value_or(inOrder)};
    checkTiles(instance.goal, "goal", width);
    if (instance.goal.size() != instance.start.size())
        throw InputError("the start has {} cells, but the goal has {}", instance.start.size(),
                         instance.goal.size());
    return instance;
}

std::vector<Instance> readInstances(const std::string& path, const std::optional<Tiles>& goal,
                                    std::optional<int> width) {
    const std::string text = records::readTextFile(path);
    std::vector<Instance> instances;
    bool mayBeTitle = true;
    for (const auto& [number, whole] : records::filledLines(text)) {
        const std::string_view line = records::withoutComment(whole);
        if (split(line, kSeparators).empty())
            continue;
        if (std::exchange(mayBeTitle, false) && isTitle(line))
            continue;
        try {
            instances.push_back(parseLine(line, goal, width));
        } catch (const InputError& error) {
            throw InputError("{}, line {}: {}", path, number, error.what());
        }
    }
    if (instances.empty())
        throw InputError("{}: there are no boards in this file", path);
    return instances;
}

Instance randomSolvableInstance(const Tiles& goal, std::optional<int> width, Random& random) {
    checkTiles(goal, "goal", width);
    Instance instance = makeInstance(goal, goal, width);
    do
        random.shuffle(std::span(instance.start));
    while (!isSolvable(instance));
    return instance;
}

// Each move is one swap, and takes the blank one step. So the swaps that sort the board and the
// blank's distance from its goal are both even or both odd.
bool isSolvable(const Instance& instance) {
    Tiles tiles = instance.start;
    int parity = 0;
    for (const int blank : {placeOf(0, tiles), placeOf(0, instance.goal)})
        parity += blank / instance.width + blank % instance.width;
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        parity += int(tiles[place] != instance.goal[place]);
        std::swap(tiles[place], tiles[placeOf(instance.goal[place], tiles)]);
    }
    return parity % 2 == 0;
}

bool slide(Tiles& tiles, int width, char move) {
    const int blank = placeOf(0, tiles);
    const int column = blank % width + int(move == 'R') - int(move == 'L');
    const int row = blank / width + int(move == 'D') - int(move == 'U');
    if (column < 0 || column >= width || row < 0 || row * width >= int(tiles.size()))
        return false;
    std::swap(tiles[blank], tiles[row * width + column]);
    return true;
}

void checkSolution(const Instance& instance, std::string_view moves) {
    using namespace referee;
    Tiles tiles = instance.start;
    for (std::size_t i = 0; i < moves.size(); ++i)
        if (!slide(tiles, instance.width, moves[i]))
            throw Failure(Verdict::Wrong, fmt::format("move {} ({}) takes the blank off the board",
                                                      i + 1, moves[i]));
    if (tiles != instance.goal)
        throw Failure(Verdict::Wrong,
                      fmt::format("the moves end at {}, not at the goal", fmt::join(tiles, ",")));
}

std::string drawing(const Instance& instance) {
    const auto rowOf = [&](const Tiles& tiles, int row) {
        std::string text;
        for (const int tile : std::span(tiles).subspan(row * instance.width, instance.width))
            text += tile == 0 ? "  _" : fmt::format("{:3}", tile);
        return text;
    };
    std::string text;
    for (int row = 0; row < instance.height(); ++row)
        text += fmt::format("{}   {} {}\n", rowOf(instance.start, row), row == 1 ? "->" : "  ",
                            rowOf(instance.goal, row));
    return text;
}

}  // namespace pentad::puzzle
