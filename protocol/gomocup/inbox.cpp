#include "protocol/gomocup/inbox.h"

namespace pentad::gomocup {
namespace {

constexpr std::size_t kCapacity = 512;

}  // namespace

void Inbox::push(Command command) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_.size() < kCapacity; });
    waiting_.push_back(std::move(command));
    changed_.notify_all();
}

void Inbox::close() {
    const std::scoped_lock lock(mutex_);
    isClosed_ = true;
    changed_.notify_all();
}

std::optional<Command> Inbox::pop() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return isClosed_ || !waiting_.empty(); });
    if (waiting_.empty())
        return std::nullopt;
    Command command = std::move(waiting_.front());
    waiting_.pop_front();
    changed_.notify_all();
    return command;
}

TimeControl Inbox::timeForSearch(Settings settings) const {
    const std::scoped_lock lock(mutex_);
    bool isForThisSearch = true;
    for (const Command& command : waiting_) {
        if (std::holds_alternative<End>(command) || std::holds_alternative<Stop>(command))
            return TimeControl::moveNow();
        isForThisSearch &= !wantsSearch(command) && settings.timeoutTurn != Milliseconds(0);
        if (const auto* info = std::get_if<Info>(&command); info != nullptr && isForThisSearch)
            settings.apply(*info);
    }
    return settings.timeControl();
}

bool Inbox::isIdle() const {
    const std::scoped_lock lock(mutex_);
    return waiting_.empty() && !isClosed_;
}

bool Inbox::hasEnd() const {
    const std::scoped_lock lock(mutex_);
    return !waiting_.empty() && std::holds_alternative<End>(waiting_.back());
}

}  // namespace pentad::gomocup
