#include "protocol/records/sgf.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "protocol/text.h"

namespace pentad::records {
namespace {

constexpr int kLargestSide = 26;

// Builds a game from the properties on its main line.
class GameBuilder {
public:
    GameBuilder(BoardSize size, int line) : game_{.size = size, .line = line} {}

    void add(const std::string& name, const std::string& value) {
        if (name == "b" || name == "w")
            addMove(name == "w", value);
        else if (name == "ab" || name == "aw")
            setUp_[int(name == "aw")].push_back(parsePoint(value));
        else if (name == "ae")
            throw InputError("removing stones (AE) is not supported");
        else if (name == "sz")
            setSize(value);
        else if (name == "pb" || name == "pw")
            (name == "pb" ? game_.black : game_.white) = trimmed(value);
        else if (name == "ru")
            game_.rule = trimmed(value);
        else if (name == "re")
            setOutcome(lowerCase(trimmed(value)));
    }

    GameRecord finish() {
        placeSetUpStones();
        return std::move(game_);
    }

private:
    static Cell parsePoint(std::string_view value) {
        const std::string point = lowerCase(trimmed(value));
        if (point.empty())
            throw InputError("a pass is not supported");
        if (point.size() != 2 ||
            !std::ranges::all_of(point, [](char c) { return c >= 'a' && c <= 'z'; }))
            throw InputError("{} is not a point such as hh", excerpt(value));
        return {point[0] - 'a', point[1] - 'a'};
    }

    void addMove(bool isWhite, std::string_view value) {
        placeSetUpStones();
        if (isWhite != (game_.moves.size() % 2 == 1))
            throw InputError("move {} is {}'s, but the colours must alternate from Black",
                             game_.moves.size() + 1, isWhite ? "White" : "Black");
        game_.moves.push_back(parsePoint(value));
    }

    // Stones that were set up become moves, if some order of play could have put them there.
    void placeSetUpStones() {
        std::array<std::size_t, 2> placed{};
        for (std::size_t side = game_.moves.size() % 2; placed[side] < setUp_[side].size();
             side ^= 1)
            game_.moves.push_back(setUp_[side][placed[side]++]);
        if (placed[0] < setUp_[0].size() || placed[1] < setUp_[1].size())
            throw InputError("{} black and {} white set-up stones cannot be played in turn",
                             setUp_[0].size(), setUp_[1].size());
        setUp_ = {};
    }

    void setSize(std::string value) {
        std::ranges::replace(value, ':', ',');
        const auto sides = parseIntegers(value).value_or(std::vector<int>());
        const auto isValid = [](int side) { return side >= 1 && side <= kLargestSide; };
        if (sides.empty() || sides.size() > 2 || !std::ranges::all_of(sides, isValid))
            throw InputError("{} is not a board size from 1 to {}", excerpt(value), kLargestSide);
        game_.size = {sides.front(), sides.back()};
    }

    void setOutcome(std::string_view result) {
        if (result.starts_with("b+") || result.starts_with("w+"))
            game_.outcome = result[0] == 'b' ? Outcome::BlackWins : Outcome::WhiteWins;
        else if (result == "0" || result == "draw")
            game_.outcome = Outcome::Draw;
    }

    GameRecord game_;
    std::array<std::vector<Cell>, 2> setUp_;
};

class Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    std::vector<GameRecord> parse(BoardSize size) {
        std::vector<GameRecord> games;
        try {
            while (skipToTree())
                games.push_back(parseTree(size));
        } catch (const InputError& error) {
            throw LineError(line_, error.what());
        }
        return games;
    }

    // A tree opens with a bracket and a semicolon; any text before it is a title.
    bool skipToTree() {
        while (!rest_.empty()) {
            const bool isBracket = take() == '(';
            if (isBracket && trimmed(rest_.substr(0, 100)).starts_with(';'))
                return true;
        }
        return false;
    }

private:
    char take() {
        if (rest_.empty())
            throw InputError("the file ends in the middle of a game");
        const char letter = rest_.front();
        rest_.remove_prefix(1);
        line_ += int(letter == '\n');
        return letter;
    }

    std::string takeValue() {
        std::string value;
        for (char letter = take(); letter != ']'; letter = take())
            value += letter == '\\' ? take() : letter;
        return value;
    }

    // The main line takes the first variation at every fork, so it ends at the first closing
    // bracket.
    GameRecord parseTree(BoardSize size) {
        GameBuilder builder(size, line_);
        bool onMainLine = true;
        std::string name;
        bool nameIsUsed = false;
        for (int depth = 1; depth > 0;) {
            const char letter = take();
            if (letter == '[') {
                if (const std::string value = takeValue(); onMainLine)
                    builder.add(lowerCase(name), value);
            } else if (std::isalpha(static_cast<unsigned char>(letter)) != 0) {
                name = (nameIsUsed ? "" : name.substr(0, 2)) + letter;
            } else if (letter == '(' || letter == ')') {
                depth += letter == '(' ? 1 : -1;
                onMainLine &= letter == '(';
            }
            nameIsUsed = std::isalpha(static_cast<unsigned char>(letter)) == 0;
        }
        return builder.finish();
    }

    std::string_view rest_;
    int line_ = 1;
};

std::string property(std::string_view name, std::string_view value) {
    if (value.empty())
        return "";
    std::string text = fmt::format("{}[", name);
    for (const char letter : oneLine(value))
        text += letter == ']' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    return text + "]";
}

}  // namespace

bool looksLikeSgf(std::string_view text) {
    return Parser(text.substr(0, 1000)).skipToTree();
}

std::vector<GameRecord> parseSgf(std::string_view text, BoardSize size) {
    return Parser(text).parse(size);
}

std::string toSgf(const GameRecord& game) {
    constexpr std::array kResults{"B+", "W+", "0"};
    const auto [width, height] = game.size;
    std::string text = "(;FF[4]GM[4]CA[UTF-8]";
    text +=
        width == height ? fmt::format("SZ[{}]", width) : fmt::format("SZ[{}:{}]", width, height);
    text += property("RU", game.rule) + property("PB", game.black) + property("PW", game.white);
    text += property("RE", game.outcome ? kResults[int(*game.outcome)] : "");
    text += property("GC", game.ending) + "\n";
    for (std::size_t i = 0; i < game.moves.size(); ++i)
        text += fmt::format(";{}[{}{}]", i % 2 == 0 ? 'B' : 'W', char('a' + game.moves[i].x),
                            char('a' + game.moves[i].y));
    return text + ")\n";
}

}  // namespace pentad::records
