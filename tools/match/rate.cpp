#include "tools/match/rate.h"

#include <map>
#include <unordered_set>

#include "tools/match/match_folder.h"
#include "tools/match/report.h"

namespace pentad::match {

int rate(const RateOptions& options) {
    Standings standings;
    std::map<std::string, std::string> setUps;
    std::unordered_set<std::size_t> counted;
    int run = 0;
    for (const std::string& folder : options.folders) {
        std::vector<int> numbers;
        const auto onEngines = [&](const std::vector<StoredEngine>& engines) {
            for (const auto& [name, setUp] : engines) {
                numbers.push_back(standings.addEngine(name));
                if (setUps.try_emplace(name, setUp).first->second != setUp)
                    fmt::print(stderr,
                               "{}: {} has another command or other options than before, but "
                               "counts as the same engine.\n",
                               folder, name);
            }
        };
        readMatchFolder(folder, onEngines, [&](GameResult game, std::size_t fingerprint) {
            game.black = numbers[game.black];
            game.white = numbers[game.white];
            if (counted.insert(fingerprint).second)
                standings.add(game, run);
        });
        ++run;
    }
    if (options.sprt && standings.names().size() != 2)
        throw InputError("--sprt compares exactly two engines, but there are {}",
                         standings.names().size());
    fmt::print("{}", report(standings, options.sprt, options.json));
    return 0;
}

}  // namespace pentad::match
