#pragma once

#include <boost/crc.hpp>
#include <filesystem>
#include <span>
#include <unordered_set>
#include <vector>

#include "tools/train/played_game.h"

namespace pentad::train {

// The games of any number of self-play files. They stay on disk: only their places are held.
class GameFiles {
public:
    struct Place {
        std::uint32_t file;
        std::uint32_t positions;  // Of the game and its side lines.
        std::int64_t offset;
    };

    // Checks the file's games, and adds those that are not known from this or any other file.
    // Throws InputError, also if the file has no position to learn from.
    void add(const std::filesystem::path& path);

    // In the order in which they were added.
    std::span<const Place> places() const { return places_; }
    std::uint32_t checksum() const { return checksum_.checksum(); }

    // Quickest in the order of places().
    std::vector<PlayedGame> read(std::span<const Place> places) const;

private:
    std::vector<std::filesystem::path> paths_;
    std::vector<Place> places_;
    std::unordered_set<std::size_t> known_;
    boost::crc_32_type checksum_;
};

}  // namespace pentad::train
