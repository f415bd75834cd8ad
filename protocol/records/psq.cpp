#include "protocol/records/psq.h"

#include <algorithm>
#include <cctype>
#include <span>

#include "protocol/records/text_file.h"
#include "protocol/text.h"

namespace pentad::records {
namespace {

using Lines = std::span<const NumberedLine>;

constexpr std::string_view kTitle = "piskvorky";
constexpr BoardSize kRecSize = BoardSize::square(20);

bool isHeader(const NumberedLine& line) {
    return lowerCase(line.text.substr(0, kTitle.size())) == kTitle;
}

BoardSize parseHeader(const NumberedLine& header) {
    const auto fields = split(header.text.substr(kTitle.size()), " \t,;xX");
    const auto side = [&](std::size_t index) {
        const auto number = index < fields.size() ? parseInteger(fields[index]) : std::nullopt;
        if (!number || *number < 1 || *number > 1000)
            throw LineError(header.number, "the header gives no board size such as 20x20");
        return int(*number);
    };
    return {side(0), side(1)};
}

bool isMove(const NumberedLine& line) {
    const auto numbers = parseIntegers(line.text);
    return numbers && numbers->size() >= 2;
}

// Returns the lines after the moves. A damaged move must not pass for the end of the game.
Lines readMoves(Lines lines, int origin, GameRecord& game) {
    for (; !lines.empty() && isMove(lines.front()); lines = lines.subspan(1)) {
        const std::vector<int> numbers = *parseIntegers(lines.front().text);
        const Cell cell{numbers[0] - origin, numbers[1] - origin};
        if (!game.size.contains(cell) || std::ranges::count(game.moves, cell) > 0)
            throw LineError(
                lines.front().number,
                excerpt(lines.front().text) +
                    (game.size.contains(cell) ? " is a taken cell" : " is off the board"));
        game.moves.push_back(cell);
        game.times.emplace_back(numbers.size() > 2 ? numbers[2] : 0);
    }
    const bool startsLikeMove = !lines.empty() &&
                                lines.front().text.find(',') != std::string::npos &&
                                parseInteger(split(lines.front().text, ",").at(0));
    if (startsLikeMove || std::ranges::any_of(lines, isMove))
        throw LineError(lines.front().number,
                        excerpt(lines.front().text) + " is not a move such as 8,8,250");
    return lines;
}

// The tournament judge ends with a line such as `2,Renju` or `1,Freestyle20_1`. Its digit is not a
// colour, so only the league is taken, for the rule.
std::string ruleOfLeague(std::string_view line) {
    const std::string league = lowerCase(line);
    for (const char* rule : {"freestyle", "standard", "renju", "caro-overline", "caro"})
        if (league.find(std::string(",") + rule) == 1)
            return rule;
    return "";
}

// A name must not be mistaken for a move, nor be missing.
std::string nameLine(std::string_view name) {
    const std::string line(trimmed(oneLine(name)));
    const bool isSafe =
        !line.empty() && std::string_view("+-,0123456789").find(line[0]) == std::string_view::npos;
    return (isSafe ? line : '"' + line + '"') + "\r\n";
}

std::string parseName(std::string_view line) {
    const bool isQuoted = line.size() >= 2 && line.starts_with('"') && line.ends_with('"');
    return std::string(isQuoted ? line.substr(1, line.size() - 2) : line);
}

}  // namespace

bool looksLikePsq(std::string_view text) {
    return std::ranges::any_of(filledLines(text.substr(0, 1000)), isHeader);
}

GameRecord parsePsq(std::string_view text) {
    const std::vector<NumberedLine> lines = filledLines(text);
    const auto header = std::ranges::find_if(lines, isHeader);
    if (header == lines.end())
        throw LineError(1, "a psq file starts with a line such as 'Piskvorky 20x20, 11:11, 0'");
    GameRecord game{.size = parseHeader(*header)};
    const Lines trailer = readMoves({header + 1, lines.end()}, 1, game);
    if (trailer.size() >= 2) {
        game.black = parseName(trailer[0].text);
        game.white = parseName(trailer[1].text);
        game.rule = ruleOfLeague(trailer.back().text);
    }
    // The names are those of the two players, and the header's last field says which one began.
    if (const auto fields = split(header->text, ",");
        fields.size() == 3 && parseInteger(fields[2]) == 1)
        std::swap(game.black, game.white);
    return game;
}

GameRecord parseRec(std::string_view text) {
    const std::vector<NumberedLine> lines = filledLines(text);
    const auto firstMove = std::ranges::find_if(lines, isMove);
    if (firstMove - lines.begin() < 2)
        throw LineError(1, "a rec file starts with the names of the two players");
    GameRecord game{.size = kRecSize,
                    .black = std::string(firstMove[-2].text),
                    .white = std::string(firstMove[-1].text)};
    readMoves({firstMove, lines.end()}, 0, game);
    return game;
}

std::string toPsq(const GameRecord& game) {
    std::string text =
        fmt::format("Piskvorky {}x{}, 11:11, 0\r\n", game.size.width, game.size.height);
    for (std::size_t i = 0; i < game.moves.size(); ++i)
        text += fmt::format("{},{},{}\r\n", game.moves[i].x + 1, game.moves[i].y + 1,
                            i < game.times.size() ? game.times[i].count() : 0);
    if (game.black.empty() && game.white.empty())
        return text + "-1\r\n";
    return text + nameLine(game.black) + nameLine(game.white) + "-1\r\n";
}

}  // namespace pentad::records
