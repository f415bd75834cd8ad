#include "tools/common/workers.h"

#include <algorithm>
#include <csignal>
#include <mutex>
#include <thread>
#include <vector>

namespace pentad {
namespace {

// A signal handler can reach only globals.
std::atomic<std::atomic<bool>*> stopOnSignal;
std::atomic<bool> isInterrupted;

void interrupt(int /*signal*/) {
    isInterrupted = true;
    *stopOnSignal = true;
}

void handleSignalsWith(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

}  // namespace

int coreCount() {
    return std::max(int(std::thread::hardware_concurrency()), 1);
}

void runWorkers(int count, std::atomic<bool>& stop, const std::function<void()>& work) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is reported like a full disk.
#endif
    stopOnSignal = &stop;
    handleSignalsWith(interrupt);

    std::once_flag failed;
    std::exception_ptr firstFailure;
    std::vector<std::thread> threads(count);
    for (std::thread& thread : threads)
        thread = std::thread([&] {
            try {
                work();
            } catch (...) {
                std::call_once(failed, [&] { firstFailure = std::current_exception(); });
                stop = true;
            }
        });
    for (std::thread& thread : threads)
        thread.join();

    handleSignalsWith(SIG_DFL);
    if (isInterrupted.exchange(false))
        throw Interrupted();
    if (firstFailure)
        std::rethrow_exception(firstFailure);
}

}  // namespace pentad
