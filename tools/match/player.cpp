#include "tools/match/player.h"

#include <algorithm>

namespace pentad::match {
namespace {

using namespace gomocup;
using client::Forfeit;

constexpr std::int64_t kTournament = 2;

// Some engines spend all that they are offered on their hash table alone. Unless the user has set
// a limit, that should not decide a match.
constexpr std::int64_t kAllowedMegabytes = 2 * client::kUsualMegabytes;

Info info(const char* key, std::int64_t value) {
    return {key, std::to_string(value)};
}

}  // namespace

// Some brains cannot start a second game, and leaving after one is no fault either.
void Player::launch() {
    if (brain_) {
        try {
            return brain_->startGame(settings_.variant.size(), settings_.startTime);
        } catch (const Forfeit&) {
            dismiss();
        }
    }
    try {
        brain_ = std::make_unique<client::RemoteBrain>(engine_.launch, stop_);
    } catch (const InputError& error) {
        // It did start before the first game, so the fault is the machine's and not the engine's.
        throw std::runtime_error(error.what());
    }
    brain_->startGame(settings_.variant.size(), settings_.startTime);
}

void Player::beginGame(const std::vector<Info>& announcements) {
    launch();
    const LimitChoices& limits = engine_.limits;
    brain_->limitMemory(limits.memoryMb.value_or(kAllowedMegabytes) << 20);
    timeLeft_ = limits.matchMs > 0 ? std::optional(Milliseconds(*limits.matchMs)) : std::nullopt;
    knowsPosition_ = false;

    unsent_ = {info("timeout_turn", *limits.turnMs), info("timeout_match", *limits.matchMs),
               info("max_memory", limits.memoryMb.value_or(client::kUsualMegabytes) << 20),
               info("game_type", kTournament)};
    unsent_.insert(unsent_.end(), announcements.begin(), announcements.end());
    if (limits.incrementMs > 0)
        unsent_.emplace_back(info("time_increment", *limits.incrementMs));
    if (limits.depth)
        unsent_.emplace_back(info("max_depth", *limits.depth));
    if (limits.nodes)
        unsent_.emplace_back(info("max_node", *limits.nodes));
    for (const auto& [key, value] : engine_.infos)
        unsent_.emplace_back(Info{key, value});
}

client::RemoteBrain::Answer Player::move(std::span<const Cell> moves) {
    if (std::exchange(knowsPosition_, true))
        return ask(Turn{moves.back()});
    return moves.empty() ? ask(Begin()) : ask(boardAfter(moves));
}

client::RemoteBrain::Answer Player::decideSwap2(std::span<const Cell> moves) {
    return ask(Swap2Board{{moves.begin(), moves.end()}});
}

client::RemoteBrain::Answer Player::ask(Command request) {
    const Milliseconds left = timeLeft_.value_or(Milliseconds(INT32_MAX));
    unsent_.emplace_back(info("time_left", std::clamp<std::int64_t>(left.count(), 0, INT32_MAX)));
    unsent_.push_back(std::move(request));
    const Milliseconds limit = std::min(Milliseconds(*engine_.limits.turnMs), left);
    auto answer = brain_->ask(std::exchange(unsent_, {}), limit + settings_.tolerance);
    if (timeLeft_)
        *timeLeft_ += Milliseconds(*engine_.limits.incrementMs) - answer.time;
    return answer;
}

std::string Player::takeTranscript() {
    return brain_ ? brain_->takeTranscript() : "";
}

}  // namespace pentad::match
