#include "protocol/records/psq.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <span>

#include "protocol/basics/text.h"
#include "protocol/records/blanks.h"
#include "protocol/records/positions.h"
#include "protocol/records/text_file.h"

namespace pentad::records {
namespace {

using Lines = std::span<const NumberedLine>;

constexpr std::string_view kTitle = "piskvorky";
constexpr std::string_view kSeparators = ",;\t ";
constexpr BoardSize kRecSize = BoardSize::square(20);

// The header after the size: the players' levels, and which of the two began.
const Property kUsualPlayers{"PSQHEAD", {"11:11, 0"}};
// The lines after the names: a code for how the game ended, and perhaps the judge's line.
const Property kUsualEnd{"PSQEND", {"-1"}};

// A spreadsheet fills up each row with separators.
std::vector<NumberedLine> rowsOf(std::string_view text) {
    std::vector<NumberedLine> lines = filledLines(text);
    for (NumberedLine& line : lines)
        line.text = line.text.substr(0, line.text.find_last_not_of(kSeparators) + 1);
    std::erase_if(lines, [](const NumberedLine& line) { return line.text.empty(); });
    return lines;
}

std::optional<std::vector<int>> numbersOf(const NumberedLine& line) {
    std::string commas = withPlainBlanks(line.text);
    std::ranges::replace(commas, ';', ',');
    return parseIntegers(commas);
}

bool isHeader(const NumberedLine& line) {
    return lowerCase(line.text.substr(0, kTitle.size())) == kTitle;
}

bool isMove(const NumberedLine& line) {
    const auto numbers = numbersOf(line);
    return numbers && numbers->size() >= 2;
}

void keep(GameRecord& game, const Property& usual, std::vector<std::string> values) {
    if (!values.empty() && values != usual.values)
        game.nodes[0].properties.push_back({usual.name, std::move(values)});
}

std::vector<std::string> kept(const GameRecord& game, const Property& usual) {
    const Property* property = game.nodes[0].property(usual.name);
    return property != nullptr && !property->values.empty() ? property->values : usual.values;
}

// The names are those of the two players, and the header's last field says which one began.
bool secondPlayerBegan(const GameRecord& game) {
    return kept(game, kUsualPlayers).front().ends_with(", 1");
}

GameRecord parseHeader(const NumberedLine& header) {
    const std::string text = withPlainBlanks(header.text.substr(kTitle.size()));
    const auto fields = split(text, " \t,;xX");
    const auto side = [&](std::size_t index) {
        const auto number = index < fields.size() ? parseInteger(fields[index]) : std::nullopt;
        if (!number || *number < 1 || *number > 1000)
            throw LineError(header.number, "the header gives no board size such as 20x20");
        return int(*number);
    };
    GameRecord game{.size = {side(0), side(1)}};
    if (fields.size() == 4)
        keep(game, kUsualPlayers, {fmt::format("{}, {}", fields[2], fields[3])});
    return game;
}

// Returns the lines after the moves. A damaged move must not pass for the end of the game.
Lines readMoves(Lines lines, int origin, GameRecord& game) {
    std::set<Cell> taken;
    for (; !lines.empty() && isMove(lines.front()); lines = lines.subspan(1)) {
        const std::vector<int> numbers = *numbersOf(lines.front());
        const Cell cell{numbers[0] - origin, numbers[1] - origin};
        if (!game.size.contains(cell) || !taken.insert(cell).second)
            throw LineError(
                lines.front().number,
                excerpt(lines.front().text) +
                    (game.size.contains(cell) ? " is a taken cell" : " is off the board"));
        game.play(cell, Milliseconds(numbers.size() > 2 ? numbers[2] : 0));
    }
    if (lines.empty())
        return lines;
    const auto fields = split(lines.front().text, ",;\t");
    if ((fields.size() > 1 && parseInteger(fields[0])) || std::ranges::any_of(lines, isMove))
        throw LineError(lines.front().number,
                        excerpt(lines.front().text) + " is not a move such as 8,8,250");
    return lines;
}

// The tournament judge ends with a line such as `2,Renju` or `1,Freestyle20_1`. Its digit is not a
// colour, so only the league is taken, for the rule.
std::string ruleOfLeague(std::string_view line) {
    const bool hasLeague = line.size() > 2 && kSeparators.find(line[1]) != std::string_view::npos;
    return hasLeague ? usualRuleName(line.substr(2)) : "";
}

// A name must not be mistaken for a move, be missing, or lose its end.
std::string nameLine(std::string_view name) {
    const std::string line(trimmed(oneLine(name)));
    const bool isSafe = !line.empty() && line.find_first_of("\"+-,;0123456789") != 0 &&
                        kSeparators.find(line.back()) == std::string_view::npos;
    return (isSafe ? line : '"' + line + '"') + "\r\n";
}

std::string parseName(std::string_view line) {
    const bool isQuoted = line.size() >= 2 && line.starts_with('"') && line.ends_with('"');
    return std::string(isQuoted ? line.substr(1, line.size() - 2) : line);
}

// False if the code that ends the file is missing. The start of a move would be a positive one.
bool readTrailer(Lines lines, bool endsWithLineEnd, GameRecord& game) {
    const bool startsWithCode = !lines.empty() && parseInteger(lines[0].text).value_or(1) <= 0;
    if (lines.size() >= (startsWithCode ? 3 : 2)) {
        game.black = parseName(lines[0].text);
        game.white = parseName(lines[1].text);
        lines = lines.subspan(2);
    }
    if (secondPlayerBegan(game))
        std::swap(game.black, game.white);
    if (lines.empty())
        return false;
    game.rule = ruleOfLeague(lines.back().text);
    const auto code = parseInteger(lines[0].text);
    if (!code || (*code > 0 && lines.size() == 1 && !endsWithLineEnd))
        return false;
    std::vector<std::string> end;
    for (const NumberedLine& line : lines)
        end.emplace_back(line.text);
    keep(game, kUsualEnd, std::move(end));
    return true;
}

// With no opening, the judge's digit is that of the winning colour.
std::vector<std::string> endLines(const GameRecord& game) {
    constexpr std::array kDigits{'1', '2', '0'};
    std::vector<std::string> lines = kept(game, kUsualEnd);
    std::erase_if(lines, [](const std::string& line) { return isMove({0, line}); });
    std::string rule = usualRuleName(game.rule);
    const std::string league = lines.empty() ? "" : ruleOfLeague(lines.back());
    if (rule.empty() || rule == league)
        return lines;
    if (!league.empty())
        lines.pop_back();
    rule[0] = char(std::toupper(rule[0]));
    lines.push_back(fmt::format("{},{}", game.outcome ? kDigits[int(*game.outcome)] : '?', rule));
    return lines;
}

// A tournament's file is called like `0102AIBe02`: the players' numbers, two letters of each name,
// and the number of their game. They took turns to begin.
bool isEvenGameOfTournament(std::string_view stem) {
    constexpr std::string_view kPattern = "9999....99";
    const auto fits = [](char kind, unsigned char letter) {
        return kind == '.' || std::isdigit(letter) != 0;
    };
    return stem.size() >= kPattern.size() &&
           std::ranges::equal(kPattern, stem.substr(stem.size() - kPattern.size()), fits) &&
           (stem.back() - '0') % 2 == 0;
}

}  // namespace

bool looksLikePsq(std::string_view text) {
    return std::ranges::any_of(filledLines(text.substr(0, 1000)), isHeader);
}

GameRecord parsePsq(std::string_view text, const Reading& reading) {
    const std::vector<NumberedLine> lines = rowsOf(text);
    const auto header = std::ranges::find_if(lines, isHeader);
    if (header == lines.end())
        throw LineError(1, "a psq file starts with a line such as 'Piskvorky 20x20, 11:11, 0'");
    GameRecord game = parseHeader(*header);
    const Lines trailer = readMoves({header + 1, lines.end()}, 1, game);
    if (!readTrailer(trailer, text.ends_with('\n') || text.ends_with('\r'), game))
        reading.warn(
            fmt::format("the file seems to be cut off at line {}: a whole one ends with a code "
                        "such as -1",
                        lines.back().number));
    return game;
}

GameRecord parseRec(std::string_view text, std::string_view stem) {
    const std::vector<NumberedLine> lines = rowsOf(text);
    const auto firstMove = std::ranges::find_if(lines, isMove);
    if (firstMove - lines.begin() < 2)
        throw LineError(1, "a rec file starts with the names of the two players");
    GameRecord game{.size = kRecSize,
                    .black = std::string(firstMove[-2].text),
                    .white = std::string(firstMove[-1].text)};
    if (isEvenGameOfTournament(stem))
        std::swap(game.black, game.white);
    readMoves({firstMove, lines.end()}, 0, game);
    return game;
}

std::string toPsq(const GameRecord& game) {
    std::string text = fmt::format("Piskvorky {}x{}, {}\r\n", game.size.width, game.size.height,
                                   oneLine(kept(game, kUsualPlayers).front()));
    const PlainLine line = plainLineOf(game);
    for (std::size_t i = 0; i < line.moves.size(); ++i)
        text += fmt::format("{},{},{}\r\n", line.moves[i].x + 1, line.moves[i].y + 1,
                            line.times[i].count());
    const std::vector<std::string> end = endLines(game);
    if (!game.black.empty() || !game.white.empty() || end.size() > 1)
        text += secondPlayerBegan(game) ? nameLine(game.white) + nameLine(game.black)
                                        : nameLine(game.black) + nameLine(game.white);
    for (const std::string& each : end)
        text += oneLine(each) + "\r\n";
    return text;
}

}  // namespace pentad::records
