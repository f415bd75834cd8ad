#include "tools/train/game_files.h"

#include "protocol/basics/text.h"
#include "tools/train/lessons.h"

namespace pentad::train {
namespace {

std::uint32_t positionsOf(const PlayedGame& game) {
    std::size_t positions = 0;
    for (const PlayedGame::Search& search : game.searches) {
        ++positions;
        for (const gomoku::ScoredLine& line : search)
            positions += line.moves.size() - 1;
    }
    return std::uint32_t(positions);
}

bool teachesAnything(const PlayedGame& game) {
    bool teaches = false;
    gomoku::Board board(gomoku::Position{game.rule, game.size});
    forEachLesson(game, {}, {}, board, [&](const Lesson& /*lesson*/) { teaches = true; });
    return teaches;
}

}  // namespace

void GameFiles::add(const std::filesystem::path& path) {
    const auto file = std::uint32_t(paths_.size());
    paths_.push_back(path);
    bool teaches = false;
    Journal::scan(path, kSelfPlayFormat, [&](const std::string& line, std::int64_t offset) {
        teaches = teaches || teachesAnything(PlayedGame::parse(line));
        const std::size_t hash = std::hash<std::string_view>()(trimmed(line));
        if (known_.contains(hash))
            return;
        places_.push_back({file, positionsOf(PlayedGame::parse(line)), offset});
        known_.insert(hash);
        checksum_.process_bytes(line.data(), line.size());
    });
    if (!teaches)
        throw InputError("{} holds no position to learn from", path.string());
}

std::vector<PlayedGame> GameFiles::read(std::span<const Place> places) const {
    std::vector<PlayedGame> games;
    std::ifstream stream;
    std::string line;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::filesystem::path& path = paths_[places[i].file];
        if (i == 0 || places[i].file != places[i - 1].file)
            stream = std::ifstream(path, std::ios::binary);
        if (!std::getline(stream.seekg(places[i].offset), line))
            throw InputError("{} was cut or removed while it was in use", path.string());
        games.push_back(PlayedGame::parse(line));
    }
    return games;
}

}  // namespace pentad::train
