#pragma once

#include <cstdint>
#include <memory>
#include <string>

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

// The system's own status of a process that has ended, as the end of a sentence about it.
std::string describeExit(std::int64_t nativeStatus);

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
