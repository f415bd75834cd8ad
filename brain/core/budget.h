#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <utility>

#include "protocol/basics/time_control.h"

namespace pentad {

struct Limits {
    std::optional<int> depth = std::nullopt;
    std::optional<std::int64_t> nodes = std::nullopt;

    // Asked again and again, from any thread, because the time can change during a search.
    std::function<TimeControl()> time = [] { return TimeControl{}; };
    TimePoint start = SteadyClock::now();

    // Past this many nodes, a search finishes the depth in hand and begins no other.
    std::int64_t nodesForNewDepth = std::numeric_limits<std::int64_t>::max();

    static Limits ofTime(Milliseconds turn) {
        return {.time = [turn] { return TimeControl{.turn = turn}; }};
    }

    bool isOutOfTime() const;
};

// The longest a search may run, leaving room for the reply to reach the manager.
Milliseconds longestThinkingTime(const TimeControl& time);

// What is left of a search's limits. All its threads share one budget.
class Budget {
public:
    explicit Budget(Limits limits) : limits_(std::move(limits)) {}

    const Limits& limits() const { return limits_; }
    Milliseconds elapsed() const { return timeSince(limits_.start); }

    // Takes note of finished nodes and checks the limits. Returns how many nodes the caller may
    // search before it must call again.
    std::int64_t spend(std::int64_t nodes);
    std::int64_t nodesSpent() const { return nodes_.load(std::memory_order_relaxed); }

    void stop() { isSpent_.store(true, std::memory_order_relaxed); }
    bool isSpent() const { return isSpent_.load(std::memory_order_relaxed); }

private:
    Limits limits_;
    std::atomic<std::int64_t> nodes_ = 0;
    std::atomic<bool> isSpent_ = false;
};

// One thread's share of the counting, which troubles the budget only now and then.
class NodeCounter {
public:
    explicit NodeCounter(Budget& budget) : budget_(budget) {}

    // Returns whether the search may go on.
    bool count() {
        if (++unreported_ >= allowed_)
            settle();
        return !isSpent();
    }
    void settle() { allowed_ = budget_.spend(std::exchange(unreported_, 0)); }
    bool isSpent() const { return budget_.isSpent(); }

private:
    Budget& budget_;
    std::int64_t unreported_ = 0;
    std::int64_t allowed_ = 1;
};

}  // namespace pentad
