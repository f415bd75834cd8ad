#include "protocol/basics/cell_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad {
namespace {

constexpr int kLetters = 26;

std::string describe(Cell cell) {
    if (BoardSize{kLetters, 99}.contains(cell))
        return cellName(cell);
    return fmt::format("{},{}", cell.x, cell.y);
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

void checkMoves(std::span<const Cell> moves, BoardSize size) {
    std::set<Cell> taken;
    for (const Cell move : moves) {
        const std::size_t number = taken.size() + 1;
        if (!size.contains(move) || !taken.insert(move).second)
            throw InputError("{}", misplacement(fmt::format("move {}", number), move, size));
    }
}

std::string misplacement(std::string_view what, Cell cell, BoardSize size) {
    if (size.contains(cell))
        return fmt::format("{} ({}) is on a taken cell", what, describe(cell));
    return fmt::format("{} ({}) is off the {}x{} board", what, describe(cell), size.width,
                       size.height);
}

}  // namespace pentad
