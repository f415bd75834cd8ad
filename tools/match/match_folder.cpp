#include "tools/match/match_folder.h"

#include <algorithm>
#include <cerrno>
#include <set>
#include <system_error>

#include "protocol/records/notation.h"
#include "protocol/records/pgn.h"
#include "protocol/records/psq.h"
#include "protocol/records/sgf.h"
#include "protocol/records/text_file.h"
#include "tools/common/journal.h"

namespace pentad::match {
namespace {

namespace fs = std::filesystem;

constexpr JournalFormat kFormat{"pentad-match", 1};
constexpr std::string_view kResultsFile = "results.jsonl";

Json engineJson(const EngineSpec& engine) {
    Json json{{"command", engine.launch.command},
              {"dir", engine.launch.directory},
              {"name", engine.name},
              {"info", engine.infos}};
    for (const LimitKey& key : kLimitKeys)
        json[std::string(key.name)] = valueOrNull(engine.limits.*key.choice);
    return json;
}

Json headerOf(const MatchSettings& settings, const std::string& bookIdentity,
              const Lineup& lineup) {
    Json engines = Json::object();
    for (const EngineSpec& engine : settings.engines)
        engines[fmt::format("engine {}", engines.size() + 1)] = engineJson(engine);
    Json openings = Json::array();
    for (const Opening& opening : lineup.openings)
        openings.push_back(records::toPos(opening));
    const auto& sprt = settings.sprt;
    return {{"settings",
             {{"rule", settings.variant.ruleText()},
              {"size", sizeText(settings.variant.size())},
              {"games", *settings.games},
              {"gauntlet", settings.isGauntlet},
              {"sprt", sprt ? Json(fmt::format("{},{}", sprt->elo0, sprt->elo1)) : Json()},
              {"shard", settings.shard.text()},
              {"openings", bookIdentity},
              {"shuffle", settings.shuffles},
              {"transform", settings.transforms},
              {"swap2", settings.swap2},
              {"seed", settings.seed},
              {"max-moves", *settings.maxMoves},
              {"tolerance-ms", settings.tolerance.count()},
              {"start-ms", settings.startTime.count()},
              {"engines", engines}}},
            {"names", lineup.names},
            {"openings", openings}};
}

std::string toLine(const GameResult& game) {
    const records::GameRecord& record = game.record;
    Json times = Json::array();
    for (const Milliseconds time : record.times())
        times.push_back(time.count());
    return toText(
        Json{{"game", game.index + 1},
             {"black", game.black},
             {"white", game.white},
             {"winner", records::kWinnerNames[int(*record.outcome)]},
             {"ending", record.ending},
             {"forfeit", game.forfeit ? Json(client::kFaultNames[int(*game.forfeit)]) : Json()},
             {"opening", game.openingLength},
             {"moves", records::toPos(record.moves())},
             {"times", times}});
}

template <typename Enum>
Enum named(const auto& names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw InputError("{} is not a known value", excerpt(name));
    return Enum(found - names.begin());
}

// Turns the lines of one results file back into games.
class ResultsParser {
public:
    void readHeader(const Json& header) {
        for (const Json& name : header.at("names"))
            lineup_.names.push_back(oneLine(name.get<std::string>()));
        size_ = parseBoardSize(header.at("settings").at("size").get<std::string>());
        rule_ = header.at("settings").at("rule");
        for (const Json& opening : header.at("openings"))
            lineup_.openings.push_back(records::parseMoves(opening.get<std::string>(), size_));
        if (std::set(lineup_.names.begin(), lineup_.names.end()).size() !=
                header.at("settings").at("engines").size() ||
            lineup_.names.size() < 2 || lineup_.openings.empty())
            throw InputError("the lists of engines and openings are damaged");
    }

    GameResult readGame(const std::string& line) {
        const Json json = Json::parse(line, nullptr, false);
        if (!json.is_object())
            throw InputError("{} is not a game's result", excerpt(line));
        GameResult game{json.at("game").get<std::int64_t>() - 1, json.at("black"),
                        json.at("white")};
        const auto isEngine = [&](int number) {
            return number >= 0 && number < int(lineup_.names.size());
        };
        if (game.index < 0 || !isEngine(game.black) || !isEngine(game.white) ||
            game.black == game.white)
            throw InputError("the game's number or its engines are wrong");
        if (!seen_.insert(game.index).second)
            throw InputError("game {} is there twice", game.index + 1);
        game.record = {.size = size_,
                       .black = lineup_.names[game.black],
                       .white = lineup_.names[game.white],
                       .rule = rule_,
                       .outcome = named<records::Outcome>(records::kWinnerNames, json.at("winner")),
                       .ending = json.at("ending")};
        const Json& times = json.value("times", Json::array());
        for (const Cell move : records::parseMoves(json.at("moves").get<std::string>(), size_)) {
            const std::size_t ply = game.record.nodes.size() - 1;
            game.record.play(move, Milliseconds(ply < times.size() ? times[ply].get<int>() : 0));
        }
        game.openingLength = json.at("opening");
        if (!json.at("forfeit").is_null())
            game.forfeit = named<client::Fault>(client::kFaultNames, json.at("forfeit"));
        return game;
    }

    const Lineup& lineup() const { return lineup_; }

private:
    Lineup lineup_;
    BoardSize size_;
    std::string rule_;
    std::set<std::int64_t> seen_;
};

}  // namespace

MatchFolder::MatchFolder(const MatchSettings& settings, const std::string& bookIdentity,
                         Lineup& lineup, const OnGame& onStored)
    : folder_(settings.out) {
    ResultsParser parser;
    journal_ = std::make_unique<Journal>(
        folder_ / kResultsFile, kFormat, headerOf(settings, bookIdentity, lineup),
        [&](const Json& header) {
            parser.readHeader(header);
            lineup = parser.lineup();
        },
        [&](const std::string& line) { onStored(parser.readGame(line)); });

    // Only now that the whole file has proved sound is anything overwritten.
    fs::create_directories(folder_ / "games");
    pgn_.open(folder_ / "games.pgn", std::ios::binary);
    readMatchFolder(
        folder_, [](const auto& /*engines*/) {},
        [&](const GameResult& game, std::size_t /*fingerprint*/) { addToPgn(game); });
}

MatchFolder::~MatchFolder() = default;

void MatchFolder::add(const GameResult& game) {
    const auto write = [&](std::string_view ending, std::string_view text) {
        records::writeTextFile(folder_ / "games" / fmt::format("{:06}.{}", game.index + 1, ending),
                               text);
    };
    write("psq", records::toPsq(game.record));
    write("sgf", records::toSgf(game.record));
    write("log", fmt::format("# Black: {}\n{}\n# White: {}\n{}\n# {}\n", game.record.black,
                             game.blackTranscript, game.record.white, game.whiteTranscript,
                             game.record.ending));
    journal_->append(toLine(game));
    addToPgn(game);
}

void MatchFolder::addToPgn(const GameResult& game) {
    if (!(pgn_ << records::toPgn(game.record, game.index + 1) << std::flush))
        throw std::system_error(errno, std::generic_category(),
                                "cannot write " + (folder_ / "games.pgn").string());
}

void readMatchFolder(const fs::path& path,
                     const std::function<void(const std::vector<StoredEngine>&)>& onEngines,
                     const std::function<void(const GameResult&, std::size_t)>& onGame) {
    ResultsParser parser;
    std::string settings;
    const auto onHeader = [&](const Json& header) {
        parser.readHeader(header);
        settings = toText(header.at("settings"));
        std::vector<StoredEngine> engines;
        for (const Json& engine : header.at("settings").at("engines"))
            engines.push_back({parser.lineup().names[engines.size()],
                               toText(Json{engine.at("command"), engine.at("info")})});
        onEngines(engines);
    };
    Journal::read(fs::is_directory(path) ? path / kResultsFile : path, kFormat, onHeader,
                  [&](const std::string& line) {
                      onGame(parser.readGame(line), std::hash<std::string>()(settings + line));
                  });
}

}  // namespace pentad::match
