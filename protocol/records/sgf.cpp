#include "protocol/records/sgf.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "protocol/text.h"

namespace pentad::records {
namespace {

constexpr int kLargestSide = 26;

// Builds a game from its properties, in the order of the file.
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
        else if (name == "c")
            addComment(value);
        else if (name == "sz")
            setSize(value);
        else if (name == "pb" || name == "pw")
            (name == "pb" ? game_.black : game_.white) = trimmed(value);
        else if (name == "ru")
            game_.rule = trimmed(value);
        else if (name == "re")
            setOutcome(lowerCase(trimmed(value)));
        else if (name == "gc")
            game_.ending = trimmed(value);
    }

    void beginVariation() {
        placeSetUpStones();
        forks_.push_back(place_);
    }

    void endVariation() {
        placeSetUpStones();
        place_ = forks_.back();
        forks_.pop_back();
    }

    GameTree finish() {
        placeSetUpStones();
        GameTree tree{std::move(game_), std::move(nodes_)};
        tree.game.moves = tree.mainLine();
        return tree;
    }

private:
    struct Place {
        int node = 0;
        int ply = 0;
    };

    void play(Cell move) {
        nodes_.push_back({place_.node, move});
        place_ = {int(nodes_.size()) - 1, place_.ply + 1};
    }

    void addComment(std::string_view text) {
        std::string& comment = nodes_[place_.node].comment;
        comment.append(comment.empty() ? "" : "\n").append(text);
    }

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
        if (isWhite != (place_.ply % 2 == 1))
            throw InputError("move {} is {}'s, but the colours must alternate from Black",
                             place_.ply + 1, isWhite ? "White" : "Black");
        play(parsePoint(value));
    }

    // Stones that were set up become moves, if some order of play could have put them there.
    void placeSetUpStones() {
        std::array<std::size_t, 2> placed{};
        for (std::size_t side = place_.ply % 2; placed[side] < setUp_[side].size(); side ^= 1)
            play(setUp_[side][placed[side]++]);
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
    std::vector<GameTree::Node> nodes_ = GameTree().nodes;
    Place place_;
    std::vector<Place> forks_;
    std::array<std::vector<Cell>, 2> setUp_;
};

class Parser {
public:
    explicit Parser(std::string_view text) : rest_(text) {}

    std::vector<GameTree> parse(BoardSize size, Variations variations) {
        std::vector<GameTree> games;
        try {
            while (skipToTree())
                games.push_back(parseTree(size, variations));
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
        for (char letter = take(); letter != ']'; letter = take()) {
            const bool isEscaped = letter == '\\';
            letter = isEscaped ? take() : letter;
            if (letter == '\r' && rest_.starts_with('\n'))
                letter = take();
            if (!isEscaped || letter != '\n')  // An escaped line end only wraps the file's text.
                value += letter;
        }
        return value;
    }

    // The main line takes the first variation at every fork, so it ends at the first closing
    // bracket.
    GameTree parseTree(BoardSize size, Variations variations) {
        GameBuilder builder(size, line_);
        bool isWanted = true;
        std::string name;
        bool nameIsUsed = false;
        for (int depth = 1; depth > 0;) {
            const char letter = take();
            if (letter == '[') {
                if (const std::string value = takeValue(); isWanted)
                    builder.add(lowerCase(name), value);
            } else if (std::isalpha(static_cast<unsigned char>(letter)) != 0) {
                name = (nameIsUsed ? "" : name.substr(0, 2)) + letter;
            } else if (letter == '(' || letter == ')') {
                depth += letter == '(' ? 1 : -1;
                isWanted &= letter == '(' || variations == Variations::Keep;
                if (isWanted && letter == '(')
                    builder.beginVariation();
                else if (isWanted && depth > 0)
                    builder.endVariation();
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
    for (const char letter : name == "C" ? std::string(value) : oneLine(value))
        text += letter == ']' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    return text + "]";
}

// What follows `node`, which is reached after `ply` moves.
void writeChildren(const GameTree& tree, const std::vector<std::vector<int>>& children, int node,
                   int ply, std::string& text) {
    const bool isFork = children[node].size() > 1;
    for (const int child : children[node]) {
        const auto& [parent, move, comment] = tree.nodes[child];
        text += fmt::format("{};{}[{}{}]{}", isFork ? "\n(" : "", ply % 2 == 0 ? 'B' : 'W',
                            char('a' + move.x), char('a' + move.y), property("C", comment));
        writeChildren(tree, children, child, ply + 1, text);
        text += isFork ? ")" : "";
    }
}

}  // namespace

bool looksLikeSgf(std::string_view text) {
    return Parser(text.substr(0, 1000)).skipToTree();
}

std::vector<GameTree> parseSgfTrees(std::string_view text, BoardSize size, Variations variations) {
    return Parser(text).parse(size, variations);
}

std::vector<GameRecord> parseSgf(std::string_view text, BoardSize size) {
    std::vector<GameRecord> games;
    for (GameTree& tree : parseSgfTrees(text, size, Variations::Skip))
        games.push_back(std::move(tree.game));
    return games;
}

std::string toSgf(const GameRecord& game) {
    return toSgf(GameTree::of(game));
}

std::string toSgf(const GameTree& tree) {
    const GameRecord& game = tree.game;
    constexpr std::array kResults{"B+", "W+", "0"};
    const auto [width, height] = game.size;
    std::string text = "(;FF[4]GM[4]CA[UTF-8]";
    text +=
        width == height ? fmt::format("SZ[{}]", width) : fmt::format("SZ[{}:{}]", width, height);
    text += property("RU", game.rule) + property("PB", game.black) + property("PW", game.white);
    text += property("RE", game.outcome ? kResults[int(*game.outcome)] : "");
    text += property("GC", game.ending) + property("C", tree.nodes.front().comment) + "\n";
    std::vector<std::vector<int>> children(tree.nodes.size());
    for (int node = 1; node < std::ssize(tree.nodes); ++node)
        children[tree.nodes[node].parent].push_back(node);
    writeChildren(tree, children, 0, 0, text);
    return text + ")\n";
}

}  // namespace pentad::records
