#pragma once

#include <string>

#include "tools/match/ratings.h"

// The results of an event, for its entrants.
namespace pentad::match {

// One row for each engine, the best first.
std::string standingsCsv(const Standings& standings, Anchor anchor);

// A page that needs no other file: standings, crosstable, forfeits, and games that replay.
class Page {
public:
    // Its engines have their numbers in the standings.
    void add(const GameResult& game);

    std::string html(const Standings& standings, Anchor anchor) const;

private:
    std::string games_;  // JSON, without the brackets of the list.
    std::vector<std::string> variants_;
};

// The files in page/ as one, with a mark where the results go.
std::string_view pageFrame();

}  // namespace pentad::match
