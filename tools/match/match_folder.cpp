#include "tools/match/match_folder.h"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "protocol/records/notation.h"
#include "protocol/records/pgn.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "protocol/records/text_file.h"

namespace pentad::match {
namespace {

namespace fs = std::filesystem;

std::string logOf(const GameResult& game) {
    const records::GameRecord& record = game.record;
    const std::vector<Cell> cells = record.moves();
    std::string moves;
    for (std::size_t i = 0; i < cells.size(); ++i)
        moves += fmt::format(" {}.{}", i + 1, cellName(cells[i]));
    return fmt::format("# Black: {}\n{}\n# White: {}\n{}\n# Moves:{}\n# Move {}: {}\n",
                       record.black, game.blackTranscript, record.white, game.whiteTranscript,
                       moves, cells.size() + std::size_t(game.forfeit.has_value()), record.ending);
}

}  // namespace

MatchFolder::MatchFolder(fs::path folder) : folder_(std::move(folder)) {
    const fs::path path = folder_ / kResultsFile;
    if (!fs::exists(path))
        return;
    Json stored;
    Journal::read(
        path, kResultsFormat, [&](const Json& header) { stored = header; },
        [](const std::string& /*line*/) {});
    std::optional<ResultsParser> parser;
    const auto onHeader = [&](const Json& json) {
        const Header& header = parser.emplace(Header::parse(json)).header();
        past_ = {header, std::vector<bool>(header.names.size())};
    };
    journal_.emplace(path, kResultsFormat, stored, onHeader, [&](const std::string& line) {
        const GameResult game = parser->readGame(line);
        past_->hasPlayed[game.black] = past_->hasPlayed[game.white] = true;
        past_->lastIndex = std::max(past_->lastIndex, game.index);
    });
}

void MatchFolder::begin(const Header& header,
                        const std::function<void(const GameResult&)>& onStored) {
    if (journal_)
        rewrite(header);
    else
        journal_.emplace(
            folder_ / kResultsFile, kResultsFormat, header.toJson(), [](const Json& /*header*/) {},
            [](const std::string& /*line*/) {});
    fs::create_directories(folder_ / "games");
    pgn_.open(folder_ / "games.pgn", std::ios::binary);
    readMatchFolder(
        folder_, [](const auto& /*engines*/) {},
        [&](const GameResult& game, std::size_t /*fingerprint*/) {
            addToPgn(game);
            onStored(game);
        });
}

void MatchFolder::add(const GameResult& game) {
    const auto write = [&](std::string_view ending, std::string_view text) {
        records::writeTextFile(folder_ / "games" / fmt::format("{:06}.{}", game.index + 1, ending),
                               text);
    };
    write("psq", records::toPsq(game.record));
    write("sgf", records::toSgf(game.record));
    write("log", logOf(game));
    journal_->append(toText(gameJson(game)));
    addToPgn(game);
}

void MatchFolder::addToPgn(const GameResult& game) {
    if (!(pgn_ << records::toPgn(game.record, game.index + 1) << std::flush))
        throw std::system_error(errno, std::generic_category(),
                                "cannot write " + (folder_ / "games.pgn").string());
}

}  // namespace pentad::match
