#include "tools/common/progress.h"

#include <fmt/core.h>
#include <spdlog/details/os.h>

#include <algorithm>
#include <cstdlib>

namespace pentad {

bool isTerminal(std::FILE* stream) {
    return spdlog::details::os::in_terminal(stream);
}

bool understandsEscapeCodes(std::FILE* stream) {
    const char* kind = std::getenv("TERM");
    return isTerminal(stream) && kind != nullptr && std::string_view(kind) != "dumb";
}

bool Progress::isDue() const {
    return SteadyClock::now() >= due_;
}

void Progress::show(std::string_view line) {
    due_ = SteadyClock::now() + Milliseconds(inPlace_ ? 100 : 5000);
    if (!inPlace_)
        return note(line);
    erase();
    constexpr std::size_t kTerminalWidth = 79;  // A line that wraps cannot be rewritten.
    line = line.substr(0, kTerminalWidth);
    std::fwrite(line.data(), 1, line.size(), stderr);
    shownLength_ = line.size();
}

// Progress that cannot be written, say to a log on a full disk, must not end the run.
void Progress::note(std::string_view line) {
    erase();
    std::fputs(fmt::format("{}\n", line).c_str(), stderr);
}

void Progress::erase() {
    if (shownLength_ > 0)
        std::fputs(fmt::format("\r{:{}}\r", "", shownLength_).c_str(), stderr);
    shownLength_ = 0;
}

std::string Progress::timeLeft(std::int64_t doneSinceStart, std::int64_t toDo) const {
    const double pace =
        double(timeSince(start_).count()) / double(std::max<std::int64_t>(doneSinceStart, 1));
    const auto seconds = std::int64_t(pace * double(toDo) / 1000);
    if (seconds >= 3600)
        return fmt::format("{}:{:02}:{:02} left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return fmt::format("{}:{:02} left", seconds / 60, seconds % 60);
}

}  // namespace pentad
