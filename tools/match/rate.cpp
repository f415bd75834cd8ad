#include "tools/match/rate.h"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "tools/match/handout.h"
#include "tools/match/report.h"
#include "tools/match/results_file.h"

namespace pentad::match {
namespace {

Anchor anchorNamed(const std::string& name, const Standings& standings) {
    const auto& names = standings.names();
    if (const auto found = std::ranges::find(names, name); found != names.end())
        return {.engine = int(found - names.begin())};
    if (!name.empty() && name != "average")
        throw InputError("--anchor: {} is neither an engine's name nor average", excerpt(name));
    return {.isAverage = !name.empty()};
}

}  // namespace

int rate(const RateOptions& options) {
    const std::optional<Sprt> sprt = options.sprtTerms.appliedTo(options.sprt);
    Page page;
    Standings standings;
    std::map<std::string, std::string> setUps;
    std::unordered_set<std::size_t> counted;
    int run = 0;
    for (const std::string& folder : options.folders) {
        std::vector<int> numbers;
        const auto onEngines = [&](const std::vector<StoredEngine>& engines) {
            for (const auto& [name, setUp, withdrawal] : engines) {
                numbers.push_back(standings.addEngine(name));
                if (withdrawal)
                    standings.withdraw(numbers.back(), *withdrawal);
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
            if (!counted.insert(fingerprint).second)
                return;
            standings.add(game, run);
            if (options.format == "html")
                page.add(game);
        });
        ++run;
    }
    if (sprt && standings.names().size() != 2)
        throw InputError("--sprt compares exactly two engines, but there are {}",
                         standings.names().size());
    const Anchor anchor = anchorNamed(options.anchor, standings);
    fmt::print("{}", options.format == "html"  ? page.html(standings, anchor)
                     : options.format == "csv" ? standingsCsv(standings, anchor)
                                               : report(standings, sprt, options.json, anchor));
    return 0;
}

}  // namespace pentad::match
