#include "tools/serve/outside_engine.h"

#include <fmt/format.h>

#include <filesystem>

namespace pentad::board {
namespace {

using namespace gomocup;

constexpr Milliseconds kTimeToStart{20'000};
constexpr Milliseconds kTolerance{10'000};  // This is no tournament.

}  // namespace

Cell OutsideEngine::ask(const Situation& situation, const TimeControl& time) {
    const BoardSize size = situation.variant.size();
    const std::string variant = situation.variant.ruleText() + sizeText(size);
    const auto info = [](const char* key, std::int64_t value) {
        return Info{key, std::to_string(value)};
    };
    std::vector<Command> commands;
    if (variant != variant_ || situation.moves.size() < stones_)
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
    stones_ = situation.moves.size();
    commands.insert(commands.end(),
                    {info("timeout_turn", time.turn->count()),
                     info("timeout_match", time.left.value_or(Milliseconds(0)).count()),
                     info("time_left", time.left ? time.left->count() : INT32_MAX),
                     situation.moves.empty() ? Command(Begin()) : boardAfter(situation.moves)});
    const Cell move = brain_->ask(commands, *time.turn + kTolerance).cells.front();
    if (situation.moves.empty())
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

}  // namespace pentad::board
