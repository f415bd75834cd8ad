#include "tools/match/books.h"

#include <boost/crc.hpp>

#include "brain/gomoku/search/openings.h"
#include "protocol/records/game_file.h"
#include "protocol/records/notation.h"
#include "tools/common/game.h"

namespace pentad::match {
namespace {

using gomoku::Rule;

constexpr int kRandomOpenings = 500;
constexpr int kStonesOfRandomOpening = 3;

void checkPlayable(const records::GameRecord& game, const MatchSettings& settings) try {
    const BoardSize size = settings.variant.size();
    if (game.size != size)
        throw InputError("the board is {}, but the match is on {}", sizeText(game.size),
                         sizeText(size));
    checkGoesOn(*newGame(settings.variant), game.moves);
    if (int(game.moves.size()) >= *settings.maxMoves)
        throw InputError("the opening already reaches the limit of {} moves", *settings.maxMoves);
} catch (const InputError& error) {
    throw InputError("{}, line {}: {}", settings.openings, game.line, error.what());
}

Book fromFile(const MatchSettings& settings) {
    Book book;
    boost::crc_32_type checksum;
    for (records::GameRecord& game :
         records::readGames(settings.openings, settings.variant.size())) {
        checkPlayable(game, settings);
        const std::string text = records::toPos(game.moves) + "\n";
        checksum.process_bytes(text.data(), text.size());
        book.openings.push_back(std::move(game.moves));
    }
    book.identity =
        fmt::format("{} from a file, checksum {:08x}", book.openings.size(), checksum.checksum());
    return book;
}

Book builtIn(const MatchSettings& settings) {
    const Rule rule = settings.variant.rule();
    const BoardSize size = settings.variant.size();
    const std::string_view text = builtInBook(fmt::format(
        "{}{}", gomoku::ruleName(gomoku::isCaro(rule) ? Rule::Caro : rule), size.width));
    Book book{{}, "built-in"};
    if (size.width == size.height)
        for (records::GameRecord& game : records::parseMoveLists(text, size))
            book.openings.push_back(std::move(game.moves));
    if (!book.openings.empty())
        return book;

    book.warning =
        "There is no book for this rule and size, so the openings are random ones. `pentad "
        "openings` makes balanced ones.";
    Random random(settings.seed);
    while (book.openings.size() < kRandomOpenings)
        book.openings.push_back(gomoku::randomOpening(rule, size, kStonesOfRandomOpening, random));
    return book;
}

}  // namespace

Book chooseBook(const MatchSettings& settings) {
    if (settings.swap2 || settings.openings == "none" ||
        (settings.variant.isTicTacToe() && settings.openings.empty()))
        return {{Opening()}, "none"};
    Book book = settings.openings.empty() ? builtIn(settings) : fromFile(settings);
    if (settings.shuffles)
        Random(settings.seed).shuffle(std::span(book.openings));
    book.openings.resize(std::min<std::size_t>(book.openings.size(), (*settings.games + 1) / 2));
    return book;
}

}  // namespace pentad::match
