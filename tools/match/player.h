#pragma once

#include <atomic>
#include <memory>
#include <span>

#include "protocol/client/remote_brain.h"
#include "tools/match/settings.h"

namespace pentad::match {

// An engine at the board: its process, its clock and what it has been told. The process lasts from
// game to game, until it is dismissed. Calls throw client::Forfeit.
class Player {
public:
    Player(const EngineSpec& engine, const MatchSettings& settings, const std::atomic<bool>& stop)
        : engine_(engine), settings_(settings), stop_(stop) {}

    void beginGame(const std::vector<gomocup::Info>& announcements);

    // `moves` is the game so far.
    client::RemoteBrain::Answer move(std::span<const Cell> moves);
    client::RemoteBrain::Answer decideSwap2(std::span<const Cell> moves);

    std::string takeTranscript();
    void dismiss() { brain_.reset(); }

private:
    void launch();
    client::RemoteBrain::Answer ask(gomocup::Command request);

    const EngineSpec& engine_;
    const MatchSettings& settings_;
    const std::atomic<bool>& stop_;
    std::unique_ptr<client::RemoteBrain> brain_;
    std::vector<gomocup::Command> unsent_;
    std::optional<Milliseconds> timeLeft_;
    bool knowsPosition_ = false;
};

}  // namespace pentad::match
