#include "tools/match/lineup.h"

#include <algorithm>
#include <array>

namespace pentad::match {
namespace {

constexpr int kUnplaced = -1;

// An engine of this run, and one of the folder's.
struct Comparison {
    const Json& given;
    const Json& stored;
    const std::string& storedName;
    bool hasPlayed;

    bool agreeOn(const char* key) const {
        return !given.value(key, "").empty() && given.value(key, "") == stored.value(key, "");
    }
    bool areCommands() const { return !given.contains("entry") && !stored.contains("entry"); }
};

// What shows that two engines are the same one, the surest sign first. By the last two, a corrected
// command takes the place of the one that never started, and any other is found out as a change.
using Sign = bool (*)(const Comparison&);
constexpr std::array<Sign, 6> kSigns{
    [](const Comparison& both) { return both.agreeOn("entry"); },
    [](const Comparison& both) {
        return bindingSetUp(both.given, false) == bindingSetUp(both.stored, false);
    },
    [](const Comparison& both) {
        return both.agreeOn("name") || both.given.at("name") == both.storedName;
    },
    [](const Comparison& both) { return both.areCommands() && both.agreeOn("command"); },
    [](const Comparison& both) { return both.areCommands() && !both.hasPlayed; },
    [](const Comparison& both) { return both.areCommands(); }};

// The place of each of the given engines. Late entrants come last.
std::vector<int> placesOf(const std::vector<Json>& given, const Past& past) {
    const Header& header = past.header;
    int count = int(header.engines.size());
    std::vector<int> places(given.size(), kUnplaced);
    std::vector<bool> isTaken(count);
    for (const Sign isSame : kSigns) {
        for (std::size_t i = 0; i < given.size(); ++i) {
            for (int place = 0; place < count && places[i] == kUnplaced; ++place) {
                if (isTaken[place] || !isSame({given[i], header.engines[place], header.names[place],
                                               past.hasPlayed[place]}))
                    continue;
                places[i] = place;
                isTaken[place] = true;
            }
        }
    }
    for (int& place : places)
        if (place == kUnplaced)
            place = count++;
    return places;
}

void checkUnchanged(const Json& stored, const Json& given, int place) try {
    const std::string key = fmt::format("engine {}", place + 1);
    const bool isEntry = given.contains("entry");
    Journal::checkSameSettings({{key, bindingSetUp(stored, isEntry)}},
                               {{key, bindingSetUp(given, isEntry)}});
} catch (const InputError& error) {
    throw InputError(
        "{}. An engine that has played keeps its settings; a changed one can enter beside it",
        error.what());
}

// It takes in the rounds that were planned, and not only those played, so that shards agree.
Stage stageOf(const Past& past, MatchSettings settings) {
    const Header& header = past.header;
    settings.engines.resize(header.engines.size());
    const std::int64_t games = header.rules.at("games");
    const Schedule schedule(settings, {}, header.stages);
    return {int(header.engines.size()),
            std::max({games >= kUntilVerdict ? 0 : (games + 1) / 2,
                      past.lastIndex < 0 ? 0 : schedule.roundOf(past.lastIndex) + 1,
                      header.stages.empty() ? 0 : header.stages.back().rounds})};
}

// As given, except that a late entry does not go before earlier ones.
std::vector<int> reportOrder(const MatchSettings& settings, std::vector<int> places, int count) {
    for (std::size_t i = 0; i < places.size(); ++i)
        for (std::size_t j = i + 1; j < places.size(); ++j)
            if (!settings.engines[i].entry.empty() && !settings.engines[j].entry.empty() &&
                places[j] < places[i])
                std::swap(places[i], places[j]);
    for (int place = 0; place < count; ++place)
        if (std::ranges::count(places, place) == 0)
            places.push_back(place);
    return places;
}

}  // namespace

void takeDefaults(const Past& past, MatchSettings& settings) {
    const Json& rules = past.header.rules;
    if (!settings.tolerance)
        settings.tolerance = Milliseconds(rules.at("tolerance-ms").get<std::int64_t>());
    if (!settings.maxMoves)
        settings.maxMoves = rules.at("max-moves").get<int>();
}

Lineup lineUp(const MatchSettings& settings, const Book& book,
              const std::optional<Past>& past) try {
    Lineup lineup{settings, past ? past->header : Header(), {}};
    Header& header = lineup.header;
    header.rules = rulesJson(settings, book.identity);
    if (past)
        Journal::checkSameSettings(bindingRules(past->header.rules), bindingRules(header.rules));
    for (std::size_t i = header.openings.size(); i < book.openings.size(); ++i)
        header.openings.push_back(book.openings[i]);

    std::vector<Json> given;
    std::ranges::transform(settings.engines, std::back_inserter(given), engineJson);
    const std::vector<int> places = placesOf(given, past.value_or(Past()));
    const int known = int(header.engines.size());
    const int count = std::max(known, std::ranges::max(places) + 1);
    if (past && count > known)
        header.stages.push_back(stageOf(*past, settings));
    header.engines.resize(count);
    header.names.resize(count);
    header.withdrawals.assign(count, "it is no longer entered");
    lineup.settings.engines.assign(count, {});
    for (std::size_t i = 0; i < given.size(); ++i) {
        const int place = places[i];
        if (place < known && past->hasPlayed[place])
            checkUnchanged(header.engines[place], given[i], place);
        else
            header.names[place].clear();
        header.engines[place] = given[i];
        header.withdrawals[place].reset();
        lineup.settings.engines[place] = settings.engines[i];
    }
    lineup.order = reportOrder(settings, places, count);
    if (settings.isGauntlet && lineup.order.front() != 0)
        throw InputError("this holds the gauntlet of {}, which must come first",
                         past->header.names.front());
    return lineup;
} catch (const InputError& error) {
    throw InputError("{}: {}", settings.out, error.what());
}

}  // namespace pentad::match
