#include "protocol/client/child_process.h"

// Boost.Process 1.81 uses these two without including them.
#include <boost/optional.hpp>
#include <boost/type_traits.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/asio/connect_pipe.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/readable_pipe.hpp>
#include <boost/asio/writable_pipe.hpp>
#include <boost/asio/write.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/start_dir.hpp>
#include <boost/process/v2/stdio.hpp>
#include <cctype>
#include <cstdlib>
#include <filesystem>
#include <iomanip>
#include <mutex>
#include <sstream>
#include <thread>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/client/process_family.h"

namespace pentad::client {
namespace {

namespace asio = boost::asio;
namespace process = boost::process::v2;
namespace fs = std::filesystem;
using boost::system::error_code;

constexpr std::size_t kMostErrorBytes = std::size_t{16} << 10;

// More reads than a full pipe needs. Without a limit, a flood on stderr would hold us for ever.
constexpr int kMostReadyEvents = 64;

// A launcher hook that puts the child into its family before any of its own code runs.
struct JoinFamily {
    const ProcessFamily& family;

#ifdef _WIN32
    error_code on_setup(auto& launcher, const auto& /*program*/, auto& /*arguments*/) const {
        launcher.creation_flags |= CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
        return {};
    }
#else
    error_code on_exec_setup(auto& /*launcher*/, const auto& /*program*/,
                             auto& /*arguments*/) const {
        family.joinFromChild();
        return {};
    }

    // The forked copy of this process must not flush our buffers or run our destructors.
    void on_exec_error(auto& /*launcher*/, const auto& /*program*/, auto& /*arguments*/,
                       const error_code& /*error*/) const {
        std::_Exit(EXIT_FAILURE);
    }
#endif
};

// A bare name is looked for on the PATH, and then in the current folder. Boost's own search is in
// a header that MinGW cannot compile.
fs::path findProgram(const std::string& word) {
    fs::path name = word;
#ifdef _WIN32
    constexpr std::string_view kSeparator = ";";
    if (!name.has_extension())
        name += ".exe";
#else
    constexpr std::string_view kSeparator = ":";
#endif
    const char* folders = name.has_parent_path() ? nullptr : std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "", kSeparator))
        if (std::error_code ignored; fs::is_regular_file(folder / name, ignored))
            return fs::absolute(folder / name);
    return fs::absolute(name);
}

bool isShortage(const error_code& error) {
    namespace errc = boost::system::errc;
    return error == errc::not_enough_memory || error == errc::resource_unavailable_try_again ||
           error == errc::too_many_files_open || error == errc::too_many_files_open_in_system;
}

}  // namespace

std::vector<std::string> commandWords(const std::string& command) {
    std::istringstream stream(command);
    std::vector<std::string> words;
    for (std::string word; stream >> std::ws && !stream.eof();) {
        const char quote = stream.peek() == '\'' ? '\'' : '"';
        if (!(stream >> std::quoted(word, quote, '\0')))
            throw InputError("the command {} has an unclosed quote", excerpt(command));
        words.push_back(word);
    }
    if (words.empty() || words.front().empty())
        throw InputError("an engine's command is empty");
    return words;
}

std::vector<std::string> Launch::words() const {
    if (file.empty())
        return commandWords(command);
    std::vector<std::string> all =
        command.empty() ? std::vector<std::string>() : commandWords(command);
    all.push_back(file);
    return all;
}

bool isWindowsProgram(std::string_view file) {
    return lowerCase(file).ends_with(".exe");
}

std::string lastLines(std::string_view text) {
    constexpr std::size_t kLines = 3;
    constexpr std::size_t kLongestLine = 160;
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, "\r\n"))
        if (!trimmed(line).empty())
            lines.emplace_back(trimmed(line).substr(0, kLongestLine));
    std::string joined =
        fmt::format("{}", fmt::join(lines.end() - std::ptrdiff_t(std::min(kLines, lines.size())),
                                    lines.end(), " | "));
    std::ranges::replace_if(
        joined, [](unsigned char letter) { return std::isprint(letter) == 0; }, '?');
    return joined;
}

struct ChildProcess::State {
    asio::io_context events{1};
    asio::writable_pipe input{events};
    asio::readable_pipe output{events};
    asio::readable_pipe errorOutput{events};
    std::optional<ProcessFamily> family;
    std::optional<process::process> child;
    std::optional<int> exitCode;

    std::array<char, 4096> chunk{};
    std::string_view unread;
    std::string line;
    std::size_t longestLine = 0;
    bool followsCarriageReturn = false;
    bool isReading = false;
    bool outputHasEnded = false;

    std::array<char, 4096> errorChunk{};
    std::string errors;

    void launch(const Launch& launch, const std::vector<std::string>& words) {
        // A child inherits whatever pipes are open at that moment, so only one starts at a time.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        family.emplace();
        asio::readable_pipe childsInput(events);
        asio::writable_pipe childsOutput(events);
        asio::writable_pipe childsErrors(events);
        asio::connect_pipe(childsInput, input);
        asio::connect_pipe(output, childsOutput);
        asio::connect_pipe(errorOutput, childsErrors);
#ifndef _WIN32
        // A child that held our end of a pipe would never see that pipe close.
        for (const int end : {input.native_handle(), output.native_handle(),
                              errorOutput.native_handle(), childsInput.native_handle(),
                              childsOutput.native_handle(), childsErrors.native_handle()})
            fcntl(end, F_SETFD, FD_CLOEXEC);
#endif
        const fs::path directory = launch.directory.empty() ? "." : launch.directory;
        child.emplace(events, findProgram(words.front()).native(),
                      std::vector(words.begin() + 1, words.end()),
                      process::process_stdio{
                          childsInput.native_handle(), childsOutput.native_handle(),
                          (launch.readsStderr ? childsOutput : childsErrors).native_handle()},
                      process::process_start_dir(directory.native()), JoinFamily{*family});
        family->adopt(child->id());
        keepErrors();
    }

    // This goes on during every wait.
    void keepErrors() {
        errorOutput.async_read_some(
            asio::buffer(errorChunk), [this](error_code error, std::size_t size) {
                errors.append(errorChunk.data(), size);
                errors.erase(0, errors.size() - std::min(errors.size(), kMostErrorBytes));
                if (!error)
                    keepErrors();
            });
    }

    void runReady(const bool& isBusy = true) {
        events.restart();
        for (int count = 0; isBusy && count < kMostReadyEvents && events.poll_one() > 0; ++count) {
        }
    }

    // What is ready counts even if the deadline has passed.
    void runWhile(const bool& isBusy, TimePoint deadline) {
        events.restart();
        while (isBusy && events.run_one_until(deadline) > 0) {
        }
        runReady(isBusy);
    }

    bool fill(TimePoint deadline) {
        if (!isReading && !outputHasEnded) {
            isReading = true;
            output.async_read_some(asio::buffer(chunk), [this](error_code error, std::size_t size) {
                isReading = false;
                outputHasEnded = bool(error);
                unread = {chunk.data(), size};
            });
        }
        runWhile(isReading, deadline);
        return !unread.empty();
    }

    // Returns whether `line` is complete.
    bool consume() {
        if (std::exchange(followsCarriageReturn, false) && unread.starts_with('\n'))
            unread.remove_prefix(1);
        const std::size_t end = std::min(unread.find_first_of("\r\n"), unread.size());
        line += unread.substr(0, std::min(end, longestLine - line.size()));
        const bool isComplete = end < unread.size();
        followsCarriageReturn = isComplete && unread[end] == '\r';
        unread.remove_prefix(end + std::size_t(isComplete));
        return isComplete;
    }
};

ChildProcess::ChildProcess(const Launch& launch) : state_(std::make_unique<State>()) {
    state_->longestLine = launch.longestLine;
    const std::vector<std::string> words = launch.words();
    if (!launch.directory.empty() && !fs::is_directory(launch.directory))
        throw InputError("cannot start {}: there is no folder {}", words.front(), launch.directory);
    try {
        state_->launch(launch, words);
    } catch (const boost::system::system_error& error) {
        if (isShortage(error.code()))
            throw std::system_error(error.code(), "cannot start " + words.front());
        throw InputError("cannot start {}: {}", words.front(), error.code().message());
    }
}

ChildProcess::~ChildProcess() {
    state_->family->kill();
    if (!state_->exitCode) {
        error_code ignored;
        state_->child->terminate(ignored);
        state_->child->wait(ignored);
    }
    state_->child->detach();
}

bool ChildProcess::write(std::string_view text, TimePoint deadline) {
    bool isWriting = true;
    error_code outcome;
    asio::async_write(state_->input, asio::buffer(text),
                      [&](error_code error, std::size_t /*size*/) {
                          isWriting = false;
                          outcome = error;
                      });
    state_->runWhile(isWriting, deadline);
    if (isWriting) {
        closeInput();
        state_->runWhile(isWriting, TimePoint::max());
    }
    return !outcome;
}

void ChildProcess::closeInput() {
    error_code ignored;
    state_->input.close(ignored);
}

std::optional<std::string> ChildProcess::readLine(TimePoint deadline) {
    while (!state_->unread.empty() || state_->fill(deadline)) {
        if (state_->consume())
            return std::exchange(state_->line, "");
        if (isInMidLine() && SteadyClock::now() >= deadline)
            break;
    }
    return std::nullopt;
}

bool ChildProcess::outputHasEnded() const {
    return state_->outputHasEnded && state_->unread.empty();
}

bool ChildProcess::isInMidLine() const {
    return !state_->line.empty();
}

std::string ChildProcess::takeUnfinishedLine() {
    return std::exchange(state_->line, "");
}

std::optional<int> ChildProcess::waitForExit(TimePoint deadline) {
    while (!state_->exitCode) {
        state_->runReady();
        if (error_code ignored; !state_->child->running(ignored))
            state_->exitCode = state_->child->exit_code();
        else if (SteadyClock::now() >= deadline)
            break;
        else
            std::this_thread::sleep_for(Milliseconds(1));
    }
    return state_->exitCode;
}

std::string ChildProcess::howItEnded() const {
    return describeExit(state_->child->native_exit_code());
}

std::string ChildProcess::takeErrors() {
    state_->runReady();
    return std::exchange(state_->errors, "");
}

std::string ChildProcess::lastErrors() {
    state_->runReady();
    const std::string lines = lastLines(state_->errors);
    return lines.empty() ? "" : "; its stderr ends: " + lines;
}

std::int64_t ChildProcess::peakMemory() const {
    return state_->exitCode ? 0 : state_->family->peakMemory();
}

void ChildProcess::setSuspended(bool suspended) {
    if (!state_->exitCode)
        state_->family->setSuspended(suspended);
}

}  // namespace pentad::client
