#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/common/journal.h"
#include "tools/match/game_result.h"
#include "tools/match/schedule.h"

// results.jsonl, as docs/formats.md describes it.
namespace pentad::match {

constexpr JournalFormat kResultsFormat{"pentad-match", 2};
constexpr std::string_view kResultsFile = "results.jsonl";

// The first line. A resumed run goes on from it even if an engine's own name or the built-in book
// has changed since.
struct Header {
    Json rules = Json::object();  // The settings but for the engines.
    std::vector<Json> engines;
    std::vector<std::string> names;
    std::vector<std::optional<std::string>> withdrawals;
    std::vector<Stage> stages;
    std::vector<Opening> openings;

    // Reads any version. Throws if it is damaged.
    static Header parse(const Json& json);
    Json toJson() const;
    BoardSize size() const;
};

Json rulesJson(const MatchSettings& settings, const std::string& bookIdentity);
Json engineJson(const EngineSpec& engine);

// Without the settings that may change and leave the games that were played as they are.
Json bindingRules(Json rules);
Json bindingSetUp(Json engine, bool isEntry);

Json gameJson(const GameResult& game);

// Indexes of games, in little more than a bit each.
class GameSet {
public:
    bool contains(std::int64_t index) const;
    void insert(std::int64_t index) { words_[index / 64] |= std::uint64_t{1} << index % 64; }

private:
    std::unordered_map<std::int64_t, std::uint64_t> words_;
};

// Turns the lines of one results file back into games.
class ResultsParser {
public:
    explicit ResultsParser(Header header) : header_(std::move(header)) {}

    const Header& header() const { return header_; }
    GameResult readGame(const std::string& line);

private:
    Header header_;
    GameSet seen_;
};

struct StoredEngine {
    std::string name;
    std::string setUp;  // Its command and options, for telling namesakes apart.
    std::optional<std::string> withdrawal;
};

// Reads a folder, or a results file, without changing it. Equal fingerprints mean the same game,
// also in a copy that has other line ends or has grown since.
void readMatchFolder(const std::filesystem::path& path,
                     const std::function<void(const std::vector<StoredEngine>&)>& onEngines,
                     const std::function<void(const GameResult&, std::size_t fingerprint)>& onGame);

}  // namespace pentad::match
