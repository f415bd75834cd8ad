#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "protocol/basics/text.h"
#include "protocol/records/formats.h"
#include "protocol/records/game_file.h"
#include "protocol/records/notation.h"
#include "protocol/records/positions.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "tests/support/files.h"

namespace pentad::records::lossless_records_test {

using test::isRefusedWith;
using test::WithOutsideData;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Read {
    std::vector<GameRecord> games;
    std::string warnings;

    explicit Read(std::string_view bytes, std::string_view name = "", Reading reading = {}) {
        reading.warn = [&](const std::string& doubt) { warnings += doubt + "\n"; };
        parseGames(decodeGames(bytes, reading), name, reading,
                   [&](GameRecord& game) { games.push_back(std::move(game)); });
    }

    GameRecord game() const { return games.at(0); }
    std::string moves(std::size_t number = 0) const { return toPos(games.at(number).moves()); }
    Layout end() const {
        const auto [start, played] = lineTo(game(), game().mainLine().back());
        return start.after(played);
    }
};

bool areEqual(const GameRecord& a, const GameRecord& b) {
    const auto content = [](const GameRecord& game) {
        return std::tie(game.size, game.black, game.white, game.rule, game.outcome, game.result,
                        game.ending, game.nodes);
    };
    return content(a) == content(b);
}

int anyBelow(int limit) {
    return *rc::gen::resize(100, rc::gen::inRange(0, limit));
}

// With all that has a meaning in SGF.
std::string anyText() {
    constexpr std::array kPieces{"]", "[", "\\", ":", ";", "(", ")", "\n", " ", "B", "é", "表"};
    std::string text = "x";
    for (int count = anyBelow(6); count > 0; --count)
        text += kPieces[anyBelow(kPieces.size())];
    return text + "y";
}

Node anyNode(int parent, std::vector<Cell>& freeCells) {
    const auto freeCell = [&] {
        std::swap(freeCells[anyBelow(int(freeCells.size()))], freeCells.back());
        const Cell cell = freeCells.back();
        freeCells.pop_back();
        return cell;
    };
    const auto happens = [] { return anyBelow(4) == 0; };
    Node node{parent};
    if (parent >= 0 && !happens())
        node.move = {Side(anyBelow(2)), happens() ? std::nullopt : std::optional(freeCell())};
    for (const auto side : {std::optional(Side::Black), std::optional(Side::White), {}})
        if (happens())
            node.setUp.push_back({freeCell(), side});
    if (happens())
        node.toMove = Side(anyBelow(2));
    node.time = Milliseconds(happens() ? anyBelow(100'000) : 0);
    node.comment = happens() ? anyText() : "";
    for (int kind = 0; kind <= int(Mark::Kind::Cross); ++kind)
        if (happens())
            node.marks.push_back({Mark::Kind(kind), freeCells.back(), kind == 0 ? anyText() : ""});
    for (const char* name : {"EV", "XY", "OWNNAME"})
        if (happens())
            node.properties.push_back({name, {anyText(), ""}});
    return node;
}

// Its nodes are in the order of a file.
GameRecord anyRecord() {
    constexpr std::array kResults{"", "W+R", "B+Time", "Draw", "Void"};
    GameRecord game{.size = {9 + anyBelow(18), 9 + anyBelow(18)},
                    .black = oneLine(anyText()),
                    .white = oneLine(anyText()),
                    .rule = oneLine(anyText()),
                    .result = kResults[anyBelow(kResults.size())],
                    .ending = anyText(),
                    .nodes = {}};
    game.outcome = outcomeOf(game.result);
    std::vector<Cell> freeCells(game.size.area());
    for (int index = 0; index < game.size.area(); ++index)
        freeCells[index] = {index % game.size.width, index / game.size.width};
    game.nodes.push_back(anyNode(-1, freeCells));
    for (int count = anyBelow(16); count > 0; --count) {
        const std::vector<int> path = game.pathTo(int(game.nodes.size()) - 1);
        const int parent = anyBelow(3) > 0 ? path.back() : path[anyBelow(int(path.size()))];
        game.nodes.push_back(anyNode(parent, freeCells));
    }
    return game;
}

RC_GTEST_PROP(LosslessRecords, AnyRecordSurvivesSgf, ()) {
    const GameRecord game = anyRecord();
    RC_LOG() << toSgf(game);
    const Read read(toSgf(game));
    RC_ASSERT(areEqual(read.game(), game));
    RC_ASSERT(read.warnings.empty());
}

RC_GTEST_PROP(LosslessRecords, AnyPsqFileSurvivesPsqAndSgf, ()) {
    constexpr std::array kEnds{
        "-1", "0", "15", "-1\r\n2,Renju", "-1\r\n1,Freestyle15_1", "-1\r\n0,Fastgame"};
    std::string text = fmt::format("Piskvorky 20x15, {}:11, {}\r\n", anyBelow(12), anyBelow(2));
    for (int x = anyBelow(20); x > 0; --x)
        text += fmt::format("{},{},{}\r\n", x, 1 + anyBelow(15), anyBelow(30'000));
    text += fmt::format("{}\r\n{}\r\n{}\r\n", oneLine(anyText()), oneLine(anyText()),
                        kEnds[anyBelow(kEnds.size())]);
    const GameRecord game = Read(text).game();
    RC_ASSERT(toPsq(game) == text);
    RC_ASSERT(toPsq(Read(toSgf(game)).game()) == text);
    RC_ASSERT(leftOutBy(Format::Psq, game).empty());
}

TEST_F(WithOutsideData, EveryRealFileSurvivesItsOwnFormat) {
    for (const auto& file : std::filesystem::directory_iterator(data("psq"))) {
        const std::string bytes = readBytes(file);
        const Read read(bytes, file.path().filename().string());
        EXPECT_EQ(read.warnings, "") << file;
        EXPECT_TRUE(areEqual(Read(toSgf(read.game())).game(), read.game())) << file;
        if (file.path().extension() == ".psq") {
            EXPECT_EQ(split(toPsq(read.game()), "\r\n"), split(bytes, "\r\n")) << file;
        }
    }
    for (const auto& file : std::filesystem::directory_iterator(data("sgf"))) {
        const std::string bytes = readBytes(file);
        const GameRecord game = Read(bytes, "", {.encoding = "gbk"}).game();
        EXPECT_TRUE(areEqual(Read(toSgf(game)).game(), game)) << file;
        EXPECT_THAT(toSgf(game), HasSubstr("LB[ih:直]")) << file;
    }
    for (const auto& file : std::filesystem::directory_iterator(data("openings")))
        for (const GameRecord& game : readGames(file, {BoardSize::square(20)}))
            for (const Format format : {Format::Pos, Format::Offset})
                EXPECT_TRUE(areEqual(Read(toFormat(game, format), "", {game.size}).game(), game));
}

TEST(Sgf, CountsRowsFromTheTop) {
    const Read read("(;GM[4]SZ[15];B[hh];W[ig]LB[aa:A])");
    EXPECT_EQ(read.moves(), "h8i9");
    EXPECT_EQ(cellName(read.game().nodes[2].marks.at(0).cell), "a15");
    EXPECT_THAT(toSgf(read.game()), AllOf(HasSubstr("AP[Pentad:"), HasSubstr(";W[ig]")));
    EXPECT_EQ(Read("(;SZ[20:9];B[aa])").moves(), "a9");
}

TEST(Sgf, OnlyPentadsOldGamesCountRowsFromTheBottom) {
    const Read read(
        "(;FF[4]GM[4]CA[UTF-8]SZ[15];B[aa]C[AP[x\\]])(;FF[4]GM[4]CA[UTF-8]SZ[15]AP[X:1];B[aa])"
        "(;FF[4]GM[4]SZ[15];B[aa])");
    EXPECT_THAT((std::array{read.moves(0), read.moves(1), read.moves(2)}),
                ElementsAre("a1", "a15", "a15"));
}

TEST(Sgf, KeepsWhatItDoesNotUnderstandAndFaultsInVariations) {
    const std::string tail =
        "RE[W+R]GN[One]EV[Cup]DT[2024-05-06]\n;B[hh]LB[ii:A]TR[hh][ii]C[Hm]XX[1][2]SQ[zz]\n"
        "(;W[];B[ii])\n(;W[hh];B[?]))\n";
    EXPECT_THAT(toSgf(Read("(;SZ[15]" + tail).game()), testing::EndsWith(tail));
}

TEST(Sgf, IsDecodedByItsCharacterSet) {
    const std::vector<std::array<std::string, 3>> cases{{"GBK", "\xD5\x5C", "誠"},
                                                        {"Big5", "\xA5\x5C", "功"},
                                                        {"Shift_JIS", "\x95\x5C", "表"},
                                                        {"ISO-8859-1", "\xE9", "é"}};
    std::string all;
    for (const auto& [encoding, bytes, letter] : cases) {
        const std::string moves = ";B[hh]C[\\]" + bytes + "];W[ig])";
        const std::string named = fmt::format("(;PB[{}]CA[{}]{}", bytes, encoding, moves);
        for (const Read& read : {Read(named), Read(named, "", {.encoding = "koi8-r"}),
                                 Read("(;" + moves, "", {.encoding = encoding}),
                                 Read("(;CA[UTF-8]" + moves, "", {.encoding = encoding})}) {
            EXPECT_EQ(read.moves(), "h8i9") << encoding;
            EXPECT_EQ(read.game().nodes[1].comment, "]" + letter);
            EXPECT_EQ(read.warnings, "");
        }
        all += named;
    }
    EXPECT_EQ(Read(all).games.at(2).black, "表");
}

TEST(Sgf, TextThatDoesNotDecodeNamesTheOptionAndIsStillRead) {
    const Read read("(;CA[UTF-8]PB[Ren\xE9];B[hh])");
    EXPECT_EQ(read.moves(), "h8");
    EXPECT_EQ(read.game().black, "Ren\uFFFD");
    EXPECT_THAT(read.warnings, HasSubstr("--encoding"));
    EXPECT_THAT([] { Read("h8", "", {.encoding = "klingon"}); }, isRefusedWith("not an encoding"));
}

TEST(Sgf, SetsUpAnyStonesWithEitherSideToMove) {
    const Layout ranged = Read("(;AB[aa:ca]AW[hh]PL[W])").end();
    EXPECT_EQ(toPos(ranged.cellsOf(Side::Black)), "a15b15c15");
    EXPECT_EQ(ranged.toMove, Side::White);
    EXPECT_EQ(Read("(;AB[aa][bb][cc])").end().toMove, Side::Black);
    EXPECT_EQ(Read("(;AB[aa][bb]AW[cc])").end().toMove, Side::White);
    EXPECT_EQ(turnsOf(Read("(;AB[aa]AW[cc];;W[hh])").game()).front(), Side::White);

    const Layout changed = Read("(;B[hh];W[ii];AE[hh]AB[ii];W[tt];B[hh])").end();
    EXPECT_EQ(toPos(changed.cellsOf(Side::Black)), "i7h8");
    EXPECT_THAT(changed.cellsOf(Side::White), IsEmpty());
    EXPECT_EQ(changed.toMove, Side::White);
}

TEST(Sgf, ReadsTheLongNamesOfVersionThree) {
    const Read read("(;GaMe[4]SiZe[9]PlayerBlack[Ann]AddWhite[aa];Black[ee]Comment[x];White[ff])");
    EXPECT_EQ(read.moves(), "e5f4");
    EXPECT_EQ(read.game().black, "Ann");
    EXPECT_EQ(read.end().stones.size(), 3U);
}

TEST(Sgf, AGameWithTooManyNodesIsRefusedUnlessItsMainLineIsEnough) {
    const std::string text = "(;B[hh](;W[ig])(" + std::string(kMostNodes, ';') + "))";
    EXPECT_EQ(Read(text).moves(), "h8i9");
    EXPECT_THAT([&] { Read(text, "", {.needsVariations = true}); },
                isRefusedWith("at most 1000000 nodes"));
}

TEST(Rules, AreKnownByTheirUsualNames) {
    for (const char* name : {"RIF", "Renju", "4", "Soosyrv-8", "Renju (Taraguchi-10)"})
        EXPECT_EQ(usualRuleName(name), "renju") << name;
    EXPECT_EQ(usualRuleName("Gomoku"), "freestyle");
    EXPECT_EQ(usualRuleName("Standard Gomoku"), "standard");
    EXPECT_EQ(usualRuleName("Japanese"), "");
}

TEST(Psq, ReadsAsSpreadsheetsSaveIt) {
    const GameRecord clean =
        Read("Piskvorky 15x15, 7:7, 1\n8,8,5\n9,9,6\nA\nB\n-1\n1,Caro\n").game();
    EXPECT_EQ(clean.black, "B");
    EXPECT_EQ(
        toPsq(Read("Piskvorky 15x15,7:7,1\n,,\n8,8,5\n9,9,6\n,,\nA,,\nB,,\n-1,,\n1,Caro,").game()),
        toPsq(clean));
    const Read read("Piskvorky 15x15; 7:7; 1\n8;8;5\n;;\n9;9;6\nA;;\nB;;\n-1;;\n1;Caro;\n");
    EXPECT_EQ(read.game().nodes.back(), clean.nodes.back());
    EXPECT_EQ(read.game().rule, "caro");
    EXPECT_EQ(read.game().black, "B");
}

TEST(Psq, ACutFileIsReadWithAWarning) {
    for (const char* end : {"", "9,1", "9", "One\nTw"})
        EXPECT_THAT(Read(std::string("Piskvorky 15x15, 11:11, 0\n8,8,0\n") + end).warnings,
                    HasSubstr("cut off"))
            << end;
}

TEST(Psq, KeepsARuleOfAGameWithoutNames) {
    const GameRecord game = Read(toPsq(Read("(;RU[9];B[hh])").game())).game();
    EXPECT_EQ(game.rule, "caro");
    EXPECT_EQ(game.black, "");
}

TEST(Rec, TheSecondPlayerBeganATournamentsEvenGames) {
    const std::string text = "AI\nBen\n7,7,0\n";
    EXPECT_EQ(Read(text, "0102AIBe01.rec").game().black, "AI");
    EXPECT_EQ(Read(text, "0102AIBe02.rec").game().black, "Ben");
    EXPECT_EQ(Read(text, "game2.rec").game().black, "AI");
}

TEST(MoveLists, ReadAsPeopleTypeThem) {
    for (const char* text : {"1. h8 i9 2. j8 k9", "1.h8 2.i9 3.j8 4.k9", "1) h8 i9\r\n2) j8 k9",
                             "1. h8 i9 2.\nj8\nk9", "\u3000h8\u00A0i9\u3000j8 k9\u00A0"}) {
        const Read read(text);
        EXPECT_EQ(read.moves(), "h8i9j8k9") << text;
        EXPECT_EQ(read.games.size(), 1U) << text;
        EXPECT_EQ(read.warnings, "") << text;
    }
    EXPECT_EQ(Read("1. h8 i9\n2. j8\n1. h8 h9").moves(1), "h8h9");
}

TEST(MoveLists, LinesThatMayBeOneGameAreJoinedOrGetAWarning) {
    EXPECT_EQ(Read("h8 i9\nj8 k9", "", {.joinsLines = true}).moves(), "h8i9j8k9");
    EXPECT_EQ(Read("h8 i9\nh8 k9", "", {.joinsLines = true}).games.size(), 2U);
    EXPECT_THAT(Read("h8 i9\nj8 k9").warnings, HasSubstr("each line is read as a game"));
    EXPECT_THAT(Read("rule renju\nh8").warnings, HasSubstr("'rule renju', is passed over"));
}

TEST(MoveLists, ASlipInTheFirstLineMakesNoTitleOfIt) {
    for (const char* text : {"hh8i9\nh8", "NaN,0, 1,-1\n0,0", "about 2,0, 1,-1\n0,0"})
        EXPECT_THAT([&] { Read(text).game(); }, isRefusedWith("line 1")) << text;
    EXPECT_EQ(Read("Gomocup 2020, 2021, 2024, 2025\n0,0").moves(), "h8");
}

TEST(Formats, APoorerOneSaysWhatItLeavesOut) {
    const GameRecord game =
        Read("(;PB[A]RU[4]EV[Cup];B[hh]C[x]MS[5](;W[];B[aa])(;W[ii]TR[ii]))").game();
    EXPECT_THAT(leftOutBy(Format::Sgf, game), IsEmpty());
    EXPECT_THAT(leftOutBy(Format::Psq, game),
                ElementsAre("a pass and all that follows it", "the variations", "the comments",
                            "the labels and marks", "EV"));
    EXPECT_THAT(leftOutBy(Format::Pos, game),
                testing::IsSupersetOf({"the times", "the players' names", "the rule"}));
    EXPECT_EQ(toFormat(game, Format::Pos), "h8\n");
    EXPECT_THAT(leftOutBy(Format::Pos, Read("(;AB[aa]PL[B])").game()),
                testing::Contains("the side to move"));
    EXPECT_THAT([] { toFormat(Read("(;AB[aa:ca])").game(), Format::Psq); },
                isRefusedWith("cannot hold a set-up of 3 black and 0 white stones"));
}

}  // namespace pentad::records::lossless_records_test
