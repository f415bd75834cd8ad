#include "protocol/records/notation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "protocol/input_error.h"
#include "protocol/records/blanks.h"
#include "protocol/text.h"

namespace pentad::records {
namespace {

constexpr int kLetters = 26;

std::string describe(Cell cell) {
    if (BoardSize{kLetters, 99}.contains(cell))
        return cellName(cell);
    return fmt::format("{},{}", cell.x, cell.y);
}

// A number counts moves or pairs of moves. One that fits neither shows that a move is missing.
std::vector<Cell> parseNumbered(std::string_view text) {
    std::vector<Cell> moves;
    for (std::string_view word : split(text, " \t\r\n,;")) {
        if (const auto number = leadingMoveNumber(word)) {
            const int played = int(moves.size());
            if (*number != played + 1 && *number != played / 2 + 1)
                throw InputError("the number {} does not fit after {} moves", *number, played);
            word.remove_prefix(std::min(word.find_first_not_of("0123456789.)"), word.size()));
        }
        std::ranges::copy(parsePos(word), std::back_inserter(moves));
    }
    return moves;
}

}  // namespace

std::string cellName(Cell cell) {
    return fmt::format("{}{}", char('a' + cell.x), cell.y + 1);
}

std::string toPos(std::span<const Cell> moves, std::string_view separator) {
    std::vector<std::string> names;
    std::ranges::transform(moves, std::back_inserter(names), cellName);
    return fmt::format("{}", fmt::join(names, separator));
}

std::vector<Cell> parsePos(std::string_view text) {
    const std::string lower = lowerCase(text);
    std::vector<Cell> moves;
    for (std::string_view rest : split(lower, " \t\r\n,;")) {
        while (!rest.empty()) {
            const auto end = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
            if (rest[0] < 'a' || rest[0] > 'z' || end < 2 || end > 3)
                throw InputError("{} is not a cell such as h8", excerpt(rest));
            moves.push_back({rest[0] - 'a', int(*parseInteger(rest.substr(1, end - 1))) - 1});
            rest.remove_prefix(end);
        }
    }
    return moves;
}

std::string toOffsets(std::span<const Cell> moves, BoardSize size) {
    std::vector<std::string> pairs;
    for (const Cell move : moves)
        pairs.push_back(fmt::format("{},{}", move.x - size.centre().x, move.y - size.centre().y));
    return fmt::format("{}", fmt::join(pairs, ", "));
}

std::vector<Cell> parseOffsets(std::string_view text, BoardSize size) {
    std::string commas(text);
    std::ranges::replace(commas, ';', ',');
    const auto numbers = parseIntegers(commas);
    if (!numbers)
        throw InputError("{} is not a list of offsets such as 0,0, 1,-1", excerpt(text));
    if (numbers->size() % 2 != 0)
        throw InputError("offsets come in pairs, but there are {} numbers", numbers->size());
    std::vector<Cell> moves;
    for (std::size_t i = 0; i < numbers->size(); i += 2)
        moves.push_back({size.centre().x + (*numbers)[i], size.centre().y + (*numbers)[i + 1]});
    return moves;
}

std::vector<Cell> parseMoves(std::string_view text, BoardSize size) {
    const std::string plain = withPlainBlanks(text);
    text = trimmed(plain);
    const bool isPos = text.empty() || std::isalpha(static_cast<unsigned char>(text[0])) != 0 ||
                       leadingMoveNumber(text);
    auto moves = isPos ? parseNumbered(text) : parseOffsets(text, size);
    checkMoves(moves, size);
    return moves;
}

void checkMoves(std::span<const Cell> moves, BoardSize size) {
    std::set<Cell> taken;
    for (const Cell move : moves) {
        const std::size_t number = taken.size() + 1;
        if (!size.contains(move) || !taken.insert(move).second)
            throw InputError("{}", misplacement(fmt::format("move {}", number), move, size));
    }
}

std::optional<int> leadingMoveNumber(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789");
    if (end == 0 || end > 4 || (text[end] != '.' && text[end] != ')'))
        return std::nullopt;
    const bool isFraction = text.find_first_of("0123456789", end) == end + 1;
    return isFraction ? std::nullopt : std::optional(int(*parseInteger(text.substr(0, end))));
}

std::string misplacement(std::string_view what, Cell cell, BoardSize size) {
    if (size.contains(cell))
        return fmt::format("{} ({}) is on a taken cell", what, describe(cell));
    return fmt::format("{} ({}) is off the {}x{} board", what, describe(cell), size.width,
                       size.height);
}

}  // namespace pentad::records
