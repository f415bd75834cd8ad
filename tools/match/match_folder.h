#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>

#include "tools/match/results_file.h"

namespace pentad::match {

// What earlier runs have left in a folder.
struct Past {
    Header header;
    std::vector<bool> hasPlayed;  // For each engine.
    std::int64_t lastIndex = -1;
};

// The folder of a match. results.jsonl is the truth: a game counts once its line is there, its
// other files are written before that line, and games.pgn is rebuilt from it on every start.
class MatchFolder {
public:
    // If the folder holds a match, this checks all of it and keeps other runs out.
    explicit MatchFolder(std::filesystem::path folder);

    const std::optional<Past>& past() const { return past_; }

    // Creates the folder or gives it its new header, and shows `onStored` the games that it holds.
    void begin(const Header& header, const std::function<void(const GameResult&)>& onStored);

    void rewrite(const Header& header) { journal_->replaceHeader(header.toJson()); }
    void add(const GameResult& game);

private:
    void addToPgn(const GameResult& game);

    std::filesystem::path folder_;
    std::optional<Past> past_;
    std::ofstream pgn_;
    std::optional<Journal> journal_;
};

}  // namespace pentad::match
