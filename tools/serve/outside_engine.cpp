#include "tools/serve/outside_engine.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/crc.hpp>
#include <filesystem>

namespace pentad::board {
namespace {

using namespace gomocup;

constexpr Milliseconds kTimeToStart{20'000};
constexpr Milliseconds kTolerance{10'000};  // This is no tournament.

// The protocol names no colours: the side to move is Black unless it has fewer stones.
void checkColorsAreClear(const Situation& situation) {
    const records::Layout layout = situation.layout();
    const bool hasFewer = 2 * layout.cellsOf(layout.toMove).size() < layout.stones.size();
    if (situation.variant.rule() == gomoku::Rule::Renju &&
        hasFewer != (layout.toMove == records::Side::White))
        throw InputError(
            "an outside engine would take the wrong colour here, since it counts the stones");
}

}  // namespace

Cell OutsideEngine::ask(const Situation& situation, const TimeControl& time) {
    const BoardSize size = situation.variant.size();
    const std::string variant = situation.variant.ruleText() + sizeText(size);
    const auto info = [](const char* key, std::int64_t value) {
        return Info{key, std::to_string(value)};
    };
    const SetBoard board = situation.boardCommand();
    std::vector<Command> commands;
    if (variant != variant_ || board.stones.size() < stones_)
        brain_.reset();  // Not every brain can start a second game.
    if (!brain_) {
        brain_.emplace(client::Launch{command_}, stop_);
        brain_->hurryOn(hurry_);
        brain_->startGame(size, kTimeToStart);
        commands.emplace_back(info("max_memory", client::kUsualMegabytes << 20));
        for (const Info& announcement : newGame(situation.variant)->announcements())
            commands.emplace_back(announcement);
    }
    variant_ = variant;
    stones_ = board.stones.size();
    commands.insert(commands.end(),
                    {info("timeout_turn", time.turn->count()),
                     info("timeout_match", time.left.value_or(Milliseconds(0)).count()),
                     info("time_left", time.left ? time.left->count() : INT32_MAX),
                     board.stones.empty() ? Command(Begin()) : board});
    const Cell move = brain_->ask(commands, *time.turn + kTolerance).cells.front();
    if (board.stones.empty())
        stones_ = 1;  // BEGIN is only for a new game.
    try {
        situation.checkAllows(move);
    } catch (const InputError& error) {
        throw client::Forfeit(client::Fault::IllegalMove,
                              fmt::format("made an illegal move: {}", error.what()));
    }
    return move;
}

Cell OutsideEngine::move(const Situation& situation, const TimeControl& time,
                         const std::stop_token& cancel, const std::stop_token& hurry) {
    situation.checkGoesOn();
    checkColorsAreClear(situation);
    stop_ = hurry_ = false;
    const std::stop_callback onCancel(cancel, [this] { stop_ = true; });
    const std::stop_callback onHurry(hurry, [this] { hurry_ = true; });
    try {
        return ask(situation, time);
    } catch (const client::Forfeit& forfeit) {
        brain_.reset();
        throw InputError("{} {}", nameOfEngine(command_), forfeit.what());
    } catch (const client::Cancelled&) {
        brain_.reset();  // Its answer would come to the next question.
        throw;
    }
}

std::string nameOfEngine(const std::string& command) {
    std::vector<std::string> words = client::commandWords(command);
    for (std::string& word : words)
        word = std::filesystem::path(word).filename().string();
    return fmt::format("{}", fmt::join(words, " "));
}

std::vector<std::string> distinctNames(const std::vector<std::string>& commands) {
    std::vector<std::string> names;
    for (const std::string& command : commands) {
        const std::string name = nameOfEngine(command);
        names.push_back(std::ranges::count(commands, name, nameOfEngine) > 1 ? command : name);
    }
    return names;
}

std::string idOfEngine(const std::string& command) {
    boost::crc_32_type checksum;
    checksum.process_bytes(command.data(), command.size());
    return fmt::format("{:08x}", checksum.checksum());
}

}  // namespace pentad::board
