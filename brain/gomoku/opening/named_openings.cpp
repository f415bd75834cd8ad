#include "brain/gomoku/opening/named_openings.h"

#include <array>

#include "brain/gomoku/board/symmetry.h"
#include "protocol/basics/cell_names.h"

namespace pentad::gomoku {
namespace {

constexpr int kOfEachKind = 13;
constexpr int kRenjuSide = 15;

constexpr std::array<std::pair<std::string_view, std::string_view>, 26> kOpenings{{
    {"h8h9h10", "Kansei"},  {"h8h9i10", "Keigetsu"}, {"h8h9j10", "Sosei"},   {"h8h9i9", "Kagetsu"},
    {"h8h9j9", "Zangetsu"}, {"h8h9i8", "Ugetsu"},    {"h8h9j8", "Kinsei"},   {"h8h9h7", "Shogetsu"},
    {"h8h9i7", "Kyugetsu"}, {"h8h9j7", "Shingetsu"}, {"h8h9h6", "Zuisei"},   {"h8h9i6", "Sangetsu"},
    {"h8h9j6", "Yusei"},    {"h8i9j10", "Chosei"},   {"h8i9j9", "Kyogetsu"}, {"h8i9j8", "Kosei"},
    {"h8i9j7", "Suigetsu"}, {"h8i9j6", "Ryusei"},    {"h8i9i8", "Ungetsu"},  {"h8i9i7", "Hogetsu"},
    {"h8i9i6", "Rangetsu"}, {"h8i9h7", "Gingetsu"},  {"h8i9h6", "Myojo"},    {"h8i9g7", "Shagetsu"},
    {"h8i9g6", "Meigetsu"}, {"h8i9f6", "Suisei"},
}};

}  // namespace

std::optional<NamedOpening> openingOf(std::span<const Cell> moves, BoardSize size) {
    if (moves.size() < 3 || size.width != size.height || size.width % 2 == 0)
        return std::nullopt;
    const int shift = (kRenjuSide - size.width) / 2;
    for (int symmetry = 0; symmetry < symmetryCount(size); ++symmetry) {
        std::vector<Cell> image;
        for (const Cell move : moves.first(3)) {
            const auto [x, y] = transformed(move, symmetry, size);
            image.push_back({x + shift, y + shift});
        }
        for (int number = 0; const auto& [stones, name] : kOpenings) {
            if (parsePos(stones) == image)
                return NamedOpening{
                    (number < kOfEachKind ? 'D' : 'I') + std::to_string(number % kOfEachKind + 1),
                    name};
            ++number;
        }
    }
    return std::nullopt;
}

}  // namespace pentad::gomoku
