#include "protocol/records/game_file.h"

#include <algorithm>
#include <cctype>

#include "protocol/records/notation.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "protocol/records/text_file.h"
#include "protocol/text.h"

namespace pentad::records {
namespace {

// Moves never start with two letters.
bool startsWithWord(std::string_view line) {
    const auto isLetter = [](unsigned char c) { return std::isalpha(c) != 0 || c > 127; };
    return line.size() >= 2 && isLetter(line[0]) && isLetter(line[1]);
}

bool isSgf(std::string_view text, const std::string& extension) {
    return extension == ".sgf" ||
           (extension != ".psq" && extension != ".rec" && looksLikeSgf(text));
}

std::vector<GameRecord> parseGames(std::string_view text, const std::string& extension,
                                   BoardSize size) {
    if (extension == ".rec")
        return {parseRec(text)};
    if (isSgf(text, extension))
        return parseSgf(text, size);
    if (extension == ".psq" || looksLikePsq(text))
        return {parsePsq(text)};
    return parseMoveLists(text, size);
}

}  // namespace

std::vector<GameRecord> parseMoveLists(std::string_view text, BoardSize size) {
    std::vector<NumberedLine> lines = filledLines(text);
    for (NumberedLine& line : lines)
        line.text = withoutComment(line.text);
    std::erase_if(lines,
                  [](const NumberedLine& line) { return split(line.text, " \t,;").empty(); });
    if (lines.size() > 1 && startsWithWord(lines.front().text))
        lines.erase(lines.begin());

    std::vector<GameRecord> games;
    for (const auto& [number, line] : lines) {
        try {
            games.push_back({.size = size, .moves = parseMoves(line, size), .line = number});
        } catch (const InputError& error) {
            throw LineError(number, error.what());
        }
    }
    return games;
}

std::vector<GameRecord> readGames(const std::filesystem::path& path, BoardSize size) {
    const std::string text = readTextFile(path);
    std::vector<GameRecord> games;
    try {
        games = parseGames(text, lowerCase(path.extension().string()), size);
    } catch (const LineError& error) {
        throw InputError("{}, {}", path.string(), error.what());
    }
    for (const GameRecord& game : games) {
        try {
            checkMoves(game.moves, game.size);
        } catch (const InputError& error) {
            throw InputError("{}, line {}: {}", path.string(), game.line, error.what());
        }
    }
    if (games.empty())
        throw InputError("{}: there are no games or openings in this file", path.string());
    return games;
}

std::vector<GameTree> parseGameTrees(std::string_view text, const std::string& extension,
                                     BoardSize size) {
    std::vector<GameTree> trees;
    if (isSgf(text, extension))
        trees = parseSgfTrees(text, size, Variations::Keep);
    else
        std::ranges::transform(parseGames(text, extension, size), std::back_inserter(trees),
                               GameTree::of);
    if (trees.empty())
        throw InputError("there is no game in this text");
    std::ranges::for_each(trees, &GameTree::check);
    return trees;
}

}  // namespace pentad::records
