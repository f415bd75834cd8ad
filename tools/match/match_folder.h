#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tools/match/books.h"
#include "tools/match/game_result.h"

namespace pentad {
class Journal;
}

namespace pentad::match {

// What a run fixes when it begins. A resumed run takes it from the folder, so that it goes on in
// the same way even if an engine's own name or the built-in book has changed since.
struct Lineup {
    std::vector<std::string> names;
    std::vector<Opening> openings;
};

// The folder of a match. results.jsonl is the truth: a game counts once its line is there, its
// other files are written before that line, and games.pgn is rebuilt from it on every start.
class MatchFolder {
public:
    using OnGame = std::function<void(const GameResult&)>;

    // Creates the folder, or shows `onStored` the games that it holds and corrects `lineup`.
    MatchFolder(const MatchSettings& settings, const std::string& bookIdentity, Lineup& lineup,
                const OnGame& onStored);
    ~MatchFolder();

    void add(const GameResult& game);

private:
    void addToPgn(const GameResult& game);

    std::filesystem::path folder_;
    std::ofstream pgn_;
    std::unique_ptr<Journal> journal_;
};

struct StoredEngine {
    std::string name;
    std::string setUp;  // Its command and options, for telling namesakes apart.
};

// Reads a folder, or a results file, without changing it. Equal fingerprints mean the same game.
void readMatchFolder(const std::filesystem::path& path,
                     const std::function<void(const std::vector<StoredEngine>&)>& onEngines,
                     const std::function<void(const GameResult&, std::size_t fingerprint)>& onGame);

}  // namespace pentad::match
