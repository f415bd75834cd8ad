#pragma once

#include <atomic>
#include <exception>
#include <functional>

namespace pentad {

int coreCount();

// The exception that ends a run which the user interrupted.
class Interrupted : public std::exception {
public:
    const char* what() const noexcept override { return "interrupted"; }
};

// Runs `work` on `count` threads and waits for them. `stop` is raised on Ctrl-C or when one of
// them throws; that exception, or Interrupted, is then thrown here. One run at a time.
void runWorkers(int count, std::atomic<bool>& stop, const std::function<void()>& work);

}  // namespace pentad
