#include "protocol/records/game_file.h"

#include <algorithm>

#include "protocol/basics/text.h"
#include "protocol/records/encoding.h"
#include "protocol/records/move_lists.h"
#include "protocol/records/positions.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "protocol/records/text_file.h"

namespace pentad::records {
namespace {

void parseByFormat(std::string_view text, std::string_view name, const Reading& reading,
                   const OnGame& onGame) {
    const std::size_t dot = std::min(name.rfind('.'), name.size());
    const std::string extension = lowerCase(name.substr(dot));
    const bool isPiskvorks =
        extension == ".psq" || extension == ".rec" || looksLikePsq(text.substr(0, text.find('(')));
    if (extension == ".sgf" || (!isPiskvorks && looksLikeSgf(text)))
        return parseSgf(text, reading, onGame);
    if (!isPiskvorks && !looksLikePsq(text))
        return parseMoveLists(text, reading, onGame);
    GameRecord game =
        extension == ".rec" ? parseRec(text, name.substr(0, dot)) : parsePsq(text, reading);
    onGame(game);
}

}  // namespace

std::string decodeGames(std::string_view bytes, const Reading& reading) {
    const bool hasMark = bytes.starts_with(kByteOrderMark);
    const std::string_view chosen =
        reading.encoding.empty() || hasMark ? "UTF-8" : std::string_view(reading.encoding);
    if (!decode("", chosen))
        throw InputError("{} is not an encoding such as gbk, big5, shift_jis or latin1",
                         excerpt(chosen));
    std::string text;
    std::string_view misfit;
    for (const auto& [part, named] :
         hasMark ? std::vector<EncodedPart>{{bytes, {}}} : splitByEncoding(bytes)) {
        const auto asNamed = named.empty() ? std::nullopt : decode(part, named);
        const Decoded decoded = asNamed && asNamed->isWhole ? *asNamed : *decode(part, chosen);
        text += decoded.isWhole || !asNamed ? decoded.text : asNamed->text;
        if (!decoded.isWhole)
            misfit = asNamed && reading.encoding.empty() ? named : chosen;
    }
    checkIsText(text, bytes);
    if (!misfit.empty())
        reading.warn(
            fmt::format("some of the text is not in {}, so letters are lost, and moves may be: "
                        "name its encoding with {}",
                        excerpt(misfit), reading.encodingOption));
    return text;
}

void parseGames(std::string_view text, std::string_view name, const Reading& reading,
                const OnGame& onGame) {
    if (text.starts_with(kByteOrderMark))
        text.remove_prefix(kByteOrderMark.size());
    bool hasGame = false;
    parseByFormat(text, name, reading, [&](GameRecord& game) {
        hasGame = true;
        const int line = game.line;
        try {
            checkMainLine(game);
            onGame(game);
        } catch (const InputError& error) {
            throw LineError(line, error.what());
        }
    });
    if (!hasGame)
        throw InputError("there are no games or openings in this text");
}

void readGames(const std::filesystem::path& path, Reading reading, const OnGame& onGame) {
    const std::string bytes = readBytes(path);
    reading.warn = [&path, warn = reading.warn](const std::string& doubt) {
        warn(fmt::format("{}: {}", path.string(), doubt));
    };
    try {
        parseGames(decodeGames(bytes, reading), path.filename().string(), reading, onGame);
    } catch (const LineError& error) {
        throw InputError("{}, {}", path.string(), error.what());
    } catch (const InputError& error) {
        throw InputError("{}: {}", path.string(), error.what());
    }
}

std::vector<GameRecord> readGames(const std::filesystem::path& path, const Reading& reading) {
    std::vector<GameRecord> games;
    readGames(path, reading, [&](GameRecord& game) { games.push_back(std::move(game)); });
    return games;
}

}  // namespace pentad::records
