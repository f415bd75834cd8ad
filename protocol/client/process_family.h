#pragma once

#include <cstdint>
#include <memory>

namespace pentad::client {

// A child process and all that it starts in turn. None of them outlives this object, or this
// process, even if it is killed. Each operating system has its own implementation.
class ProcessFamily {
public:
    ProcessFamily();
    ~ProcessFamily();

    // To be called in the child, between fork and exec, on systems that fork.
    void joinFromChild() const;

    // To be called once the child exists. On Windows it must have been created suspended.
    void adopt(std::int64_t processId);

    void kill();

    // The sum of the members' peak memory in bytes; 0 if the system does not tell.
    std::int64_t peakMemory() const;

    // As some managers do between turns.
    void setSuspended(bool suspended);

private:
    struct State;
    std::unique_ptr<State> state_;
};

// While this lives, daemons that have left their family are kept track of; at its end they are
// killed. That has to wait for the end of a run, since engines may share one, as under wine.
class StrayReaper {
public:
    StrayReaper();
    StrayReaper(const StrayReaper&) = delete;
    StrayReaper& operator=(const StrayReaper&) = delete;
    ~StrayReaper();
};

}  // namespace pentad::client
