#include "tools/match/stored_standings.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "tools/match/results_file.h"

namespace pentad::match {

namespace fs = std::filesystem;

std::vector<std::string> matchesIn(const fs::path& path) {
    const auto hasBegun = [](const fs::path& folder) {
        std::error_code notYet;
        return fs::file_size(folder / kResultsFile, notYet) > 0 && !notYet;
    };
    if (fs::is_regular_file(path) || hasBegun(path))
        return {path.string()};
    std::vector<std::string> shards;
    std::error_code notYet;
    for (const fs::directory_entry& entry : fs::directory_iterator(path, notYet))
        if (hasBegun(entry))
            shards.push_back(entry.path().string());
    std::ranges::sort(shards);
    return shards;
}

Standings readStandings(
    const std::vector<std::string>& folders,
    const std::function<void(const GameResult&, std::size_t fingerprint)>& onGame,
    const std::function<void(const std::string&)>& warn) {
    Standings standings;
    std::map<std::string, std::string> setUps;
    std::unordered_set<std::size_t> counted;
    int run = 0;
    for (const std::string& folder : folders) {
        std::vector<int> numbers;
        const auto onEngines = [&](const std::vector<StoredEngine>& engines) {
            for (const auto& [name, setUp, withdrawal] : engines) {
                numbers.push_back(standings.addEngine(name));
                if (withdrawal)
                    standings.withdraw(numbers.back(), *withdrawal);
                if (setUps.try_emplace(name, setUp).first->second != setUp)
                    warn(
                        fmt::format("{}: {} has another command or other options than before, but "
                                    "counts as the same engine.",
                                    folder, name));
            }
        };
        readMatchFolder(folder, onEngines, [&](GameResult game, std::size_t fingerprint) {
            game.black = numbers[game.black];
            game.white = numbers[game.white];
            if (!counted.insert(fingerprint).second)
                return;
            standings.add(game, run);
            onGame(game, fingerprint);
        });
        ++run;
    }
    return standings;
}

}  // namespace pentad::match
