#include "tools/match/rate.h"

#include <algorithm>

#include "protocol/basics/text.h"
#include "tools/match/handout.h"
#include "tools/match/report.h"
#include "tools/match/stored_standings.h"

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
    const Standings standings = readStandings(
        options.folders,
        [&](const GameResult& game, std::size_t /*fingerprint*/) {
            if (options.format == "html")
                page.add(game);
        },
        [](const std::string& doubt) { fmt::print(stderr, "{}\n", doubt); });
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
