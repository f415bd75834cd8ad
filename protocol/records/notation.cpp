#include "protocol/records/notation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/records/blanks.h"

namespace pentad::records {
namespace {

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

std::optional<int> leadingMoveNumber(std::string_view text) {
    const std::size_t end = text.find_first_not_of("0123456789");
    if (end == 0 || end > 4 || (text[end] != '.' && text[end] != ')'))
        return std::nullopt;
    const bool isFraction = text.find_first_of("0123456789", end) == end + 1;
    return isFraction ? std::nullopt : std::optional(int(*parseInteger(text.substr(0, end))));
}

}  // namespace pentad::records
