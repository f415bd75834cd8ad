#include "tools/common/workers.h"

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <thread>
#include <vector>

namespace pentad {

int coreCount() {
    return std::max(int(std::thread::hardware_concurrency()), 1);
}

// The workers post their ends to this thread's event loop, so nothing here needs a lock.
void runWorkers(int count, std::atomic<bool>& stop, const std::function<void()>& work) {
    boost::asio::io_context events;
    const auto keepAlive = boost::asio::make_work_guard(events);
    std::exception_ptr firstFailure;
    const auto fail = [&](const std::exception_ptr& failure) {
        firstFailure = firstFailure ? firstFailure : failure;
        stop = true;
    };

    boost::asio::signal_set signals(events, SIGINT, SIGTERM);
    signals.async_wait([&](boost::system::error_code error, int /*signal*/) {
        if (!error)
            fail(std::make_exception_ptr(Interrupted()));
    });

#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is reported like a full disk.
#endif

    int running = count;
    std::vector<std::thread> threads(count);
    for (std::thread& thread : threads)
        thread = std::thread([&] {
            try {
                work();
            } catch (...) {
                post(events, [&, failure = std::current_exception()] { fail(failure); });
            }
            post(events, [&] { --running; });
        });
    while (running > 0)
        events.run_one();
    for (std::thread& thread : threads)
        thread.join();
    if (firstFailure)
        std::rethrow_exception(firstFailure);
}

}  // namespace pentad
