#include "protocol/client/remote_brain.h"

#include <fmt/core.h>

#include <algorithm>

#include "protocol/text.h"

namespace pentad::client {
namespace {

using namespace gomocup;

constexpr Milliseconds kInspectionInterval{50};
constexpr Milliseconds kTimeToEnd{500};
constexpr Milliseconds kTimeToRecoverFromError{1000};
constexpr std::size_t kLongestTranscript = std::size_t{512} << 10;
constexpr int kMostOldLines = 1000;

#ifdef _WIN32
constexpr std::string_view kLineEnd = "\r\n";
#else
constexpr std::string_view kLineEnd = "\n";
#endif

}  // namespace

RemoteBrain::RemoteBrain(const Launch& launch, const std::atomic<bool>& stop)
    : process_(launch), stop_(stop) {}

RemoteBrain::~RemoteBrain() {
    const TimePoint deadline = SteadyClock::now() + kTimeToEnd;
    if (!hasMisbehaved_ && process_.write(std::string("END").append(kLineEnd), deadline)) {
        process_.closeInput();
        process_.waitForExit(deadline);
    }
}

void RemoteBrain::startGame(BoardSize size, Milliseconds patience) {
    TimePoint deadline = SteadyClock::now() + patience;
    passOverOldOutput();
    send({Start{size}}, deadline);
    awaitsMove_ = false;
    std::string complaint;
    while (const auto reply = receive(deadline)) {
        if (std::holds_alternative<Ok>(*reply))
            return;
        if (isRefusal(*reply) && complaint.empty()) {
            complaint = excerpt(toLine(*reply));
            deadline = std::min(deadline, SteadyClock::now() + kTimeToRecoverFromError);
        }
    }
    if (!complaint.empty())
        forfeit(Fault::Protocol, "refused the board with " + complaint);
    forfeit(Fault::Time, fmt::format("did not answer START within {} ms", patience.count()));
}

// Every brain answers START, so whatever comes before that answer is all there is to ABOUT.
std::optional<Identity> RemoteBrain::identify(BoardSize size, Milliseconds patience) {
    const TimePoint deadline = SteadyClock::now() + std::min(patience, kTimeToRecoverFromError);
    try {
        send({About(), Start{size}}, deadline);
        for (auto reply = receive(deadline); reply && !std::holds_alternative<Ok>(*reply);
             reply = receive(deadline))
            if (const auto* identity = std::get_if<Identity>(&*reply))
                return *identity;
    } catch (const Forfeit&) {
        return std::nullopt;  // A game never asks for ABOUT, so it may still go well.
    }
    return std::nullopt;
}

RemoteBrain::Answer RemoteBrain::ask(const std::vector<Command>& commands, Milliseconds limit) {
    const bool isSwap2 = std::holds_alternative<Swap2Board>(commands.back());
    passOverOldOutput();
    const TimePoint start = SteadyClock::now();
    const TimePoint deadline = start + limit;
    send(commands, deadline);
    awaitsMove_ = true;
    std::string complaint;
    while (const auto reply = receive(deadline)) {
        const auto* moves = std::get_if<Moves>(&*reply);
        if (isSwap2 ? moves != nullptr || std::holds_alternative<Swap>(*reply)
                    : moves != nullptr && moves->cells.size() == 1) {
            const auto time = std::chrono::round<Milliseconds>(SteadyClock::now() - start);
            checkMemory();
            return {moves != nullptr ? moves->cells : std::vector<Cell>(), time};
        }
        if (const auto* suggestion = std::get_if<Suggest>(&*reply))
            send({Play{suggestion->cell}}, deadline);
        else if (isRefusal(*reply))  // It may only be about an INFO, with the move still to come.
            complaint = excerpt(toLine(*reply));
    }
    if (!complaint.empty())
        forfeit(Fault::Protocol, "said " + complaint + " and made no move");
    forfeit(Fault::Time, fmt::format("made no move within {} ms{}", limit.count(),
                                     process_.isInMidLine() ? ", and left a line unfinished" : ""));
}

// If the write fails, the wait for the answer finds out why.
void RemoteBrain::send(const std::vector<Command>& commands, TimePoint deadline) {
    std::string text;
    for (const Command& command : commands)
        for (const std::string& line : toLines(command))
            text.append(line).append(kLineEnd);
    process_.write(text, deadline);
    nextInspection_ = SteadyClock::now() + kInspectionInterval;
}

std::optional<Reply> RemoteBrain::receive(TimePoint deadline) {
    while (SteadyClock::now() < deadline) {
        const auto line = process_.readLine(std::min(deadline, nextInspection_));
        if (stop_)
            throw Cancelled();
        if (awaitsMove_ && !line && hurry_ != nullptr && hurry_->exchange(false))
            send({Stop()}, deadline);
        if (SteadyClock::now() >= nextInspection_) {
            nextInspection_ = SteadyClock::now() + kInspectionInterval;
            checkMemory();
        }
        if (line) {
            record(*line);
            return parseReply(*line);
        }
        // Its children may keep the pipe open after it has gone.
        const bool isSilenced = process_.outputHasEnded();
        const auto status = process_.waitForExit(isSilenced ? nextInspection_ : TimePoint());
        if (const auto lastWords = status ? process_.readLine(TimePoint()) : std::nullopt)
            return parseReply(*lastWords);
        if (status)
            forfeit(Fault::Crash, fmt::format("exited with status {}", *status));
        if (isSilenced)
            forfeit(Fault::Crash, "closed its output");
    }
    return std::nullopt;
}

// What a brain says when nothing was asked, such as a move said twice, answers nothing.
void RemoteBrain::passOverOldOutput() {
    for (int count = 0; count < kMostOldLines; ++count) {
        const auto line = process_.readLine(TimePoint());
        if (!line)
            return;
        record(*line);
    }
}

void RemoteBrain::record(const std::string& line) {
    if (transcript_.size() >= kLongestTranscript)
        return;
    transcript_ += oneLine(line) + '\n';
    if (transcript_.size() >= kLongestTranscript)
        transcript_ += "(the rest is left out)\n";
}

void RemoteBrain::checkMemory() {
    if (const std::int64_t used = memoryLimit_ > 0 ? process_.peakMemory() : 0; used > memoryLimit_)
        forfeit(Fault::Memory, fmt::format("used {} MB of memory, over the limit of {} MB",
                                           (used >> 20) + 1, memoryLimit_ >> 20));
}

void RemoteBrain::forfeit(Fault fault, const std::string& detail) {
    hasMisbehaved_ = true;
    throw Forfeit(fault, detail);
}

}  // namespace pentad::client
