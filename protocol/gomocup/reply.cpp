#include "protocol/gomocup/reply.h"

#include <fmt/format.h>

#include <algorithm>

#include "protocol/basics/text.h"
#include "protocol/gomocup/command.h"
#include "protocol/records/notation.h"

namespace pentad::gomocup {
namespace {

struct ReplyPrinter {
    std::string operator()(const Moves& moves) const {
        std::vector<std::string> cells;
        for (const Cell cell : moves.cells)
            cells.push_back(toText(cell));
        return fmt::format("{}", fmt::join(cells, " "));
    }
    std::string operator()(const Identity& identity) const {
        return fmt::format(R"(name="{}", version="{}", author="{}")", identity.name,
                           identity.version, identity.author);
    }
    std::string operator()(const Forbidden& forbidden) const {
        std::string line = "FORBID ";
        for (const Cell cell : forbidden.cells)
            line += fmt::format("{:02}{:02}", cell.x, cell.y);
        return line + ".";
    }
    std::string operator()(Ok /*reply*/) const { return "OK"; }
    std::string operator()(Swap /*reply*/) const { return "SWAP"; }
    std::string operator()(const Suggest& hint) const { return "SUGGEST " + toText(hint.cell); }
    std::string operator()(const Message& message) const { return "MESSAGE " + message.text; }
    std::string operator()(const Error& error) const { return "ERROR " + error.text; }
    std::string operator()(const Unknown& unknown) const { return "UNKNOWN " + unknown.text; }
    std::string operator()(const Stray& stray) const { return stray.text; }
};

// Each cell has exactly one comma, which tells a move from a row of statistics.
std::optional<std::vector<Cell>> parseCells(std::string_view text) {
    const auto numbers = parseIntegers(text);
    if (!numbers || numbers->empty() || int(numbers->size()) != 2 * std::ranges::count(text, ','))
        return std::nullopt;
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < numbers->size(); i += 2)
        cells.push_back({(*numbers)[i], (*numbers)[i + 1]});
    return cells;
}

std::string quotedField(std::string_view line, const std::string& key) {
    const std::string opening = key + "=\"";
    const auto found = lowerCase(line).find(opening);
    if (found == std::string::npos)
        return "";
    line.remove_prefix(found + opening.size());
    return std::string(line.substr(0, line.find('"')));
}

Forbidden parseForbidden(std::string_view digits) {
    Forbidden forbidden;
    for (; digits.size() >= 4; digits.remove_prefix(4))
        forbidden.cells.push_back({int(parseInteger(digits.substr(0, 2)).value_or(-1)),
                                   int(parseInteger(digits.substr(2, 2)).value_or(-1))});
    return forbidden;
}

}  // namespace

std::string toLine(const Reply& reply) {
    return oneLine(std::visit(ReplyPrinter(), reply));
}

Reply parseReply(std::string_view line) {
    const auto [word, rest] = firstWord(line);
    if (word == "message" || word == "debug")
        return Message{std::string(rest)};
    if (word == "error")
        return Error{std::string(rest)};
    if (word == "unknown")
        return Unknown{std::string(rest)};
    if (word == "ok" && rest.empty())
        return Ok{};
    if (word == "swap" && rest.empty())
        return Swap{};
    if (word == "forbid")
        return parseForbidden(rest);
    if (const auto cells = parseCells(word == "suggest" ? rest : trimmed(line)))
        return word == "suggest" ? Reply(Suggest{cells->front()}) : Reply(Moves{*cells});
    if (auto name = quotedField(line, "name"); !name.empty())
        return Identity{std::move(name), quotedField(line, "version"), quotedField(line, "author")};
    return Stray{std::string(trimmed(line))};
}

std::string evalText(int eval, std::optional<int> mate) {
    if (mate)
        return fmt::format("{}M{}", *mate > 0 ? '+' : '-', std::abs(*mate));
    return fmt::format("{:+}", eval);
}

std::string toText(const SearchReport& report) {
    const std::int64_t milliseconds = report.time.count();
    return fmt::format("depth {}-{} eval {} nodes {} nps {} time {} pv {}", report.depth,
                       std::max(report.depth, report.deepestPly),
                       evalText(report.eval, report.mate), report.nodes,
                       report.nodes * 1000 / std::max<std::int64_t>(milliseconds, 1), milliseconds,
                       toPos(report.variation, " "));
}

}  // namespace pentad::gomocup
