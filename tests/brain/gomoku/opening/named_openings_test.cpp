#include "brain/gomoku/opening/named_openings.h"

#include <gmock/gmock.h>

#include <set>

#include "brain/gomoku/board/symmetry.h"
#include "protocol/basics/cell_names.h"

namespace pentad::test::named_openings_test {

using namespace gomoku;

std::string codeOf(const std::vector<Cell>& moves, BoardSize size = {}) {
    const auto opening = openingOf(moves, size);
    return opening ? opening->code : "none";
}

TEST(NamedOpenings, EachLawfulStartIsOneOfThe26InEveryOrientation) {
    const Cell centre{7, 7};
    std::set<std::string> codes;
    for (const Cell second : {Cell{7, 8}, Cell{8, 8}}) {
        for (int place = 0; place < 25; ++place) {
            const Cell third{5 + place % 5, 5 + place / 5};
            if (third == centre || third == second)
                continue;
            const std::string code = codeOf({centre, second, third});
            EXPECT_EQ(code.front(), second.x == centre.x ? 'D' : 'I');
            codes.insert(code);
            for (int symmetry = 1; symmetry < 8; ++symmetry)
                EXPECT_EQ(codeOf({centre, transformed(second, symmetry, {}),
                                  transformed(third, symmetry, {})}),
                          code);
        }
    }
    EXPECT_EQ(codes.size(), 26U);
}

TEST(NamedOpenings, GoByTheFirstThreeMovesFromTheCentre) {
    EXPECT_EQ(openingOf(parsePos("h8h9i9a1"), {})->name, "Kagetsu");
    EXPECT_EQ(codeOf(parsePos("h8i9i7")), "I7");
    EXPECT_EQ(codeOf(parsePos("j10k11k9"), {19, 19}), "I7");
    for (const char* other : {"h8h9", "h8h10i9", "h8h9k9", "i9h9h8"})
        EXPECT_EQ(codeOf(parsePos(other)), "none") << other;
    EXPECT_EQ(codeOf(parsePos("j10k11k9"), {20, 20}), "none");
}

}  // namespace pentad::test::named_openings_test
