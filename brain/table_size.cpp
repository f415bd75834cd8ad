#include "brain/table_size.h"

#include <algorithm>
#include <bit>
#include <thread>

#include "brain/core/budget.h"

namespace pentad {
namespace {

constexpr std::int64_t kMegabytes = kMegabyte;
constexpr std::int64_t kSmallest = kMegabytes;
constexpr std::int64_t kLargestUnasked = 512 * kMegabytes;
constexpr std::int64_t kLargest = 65'536 * kMegabytes;

// Code, libraries, pattern tables and stacks; and each thread's board and search.
constexpr std::int64_t kProgramBytes = 20 * kMegabytes;
constexpr std::int64_t kThreadBytes = kMegabytes;

constexpr std::int64_t kBytesFilledPerNode = 32;
constexpr std::int64_t kNodesPerMillisecond = 2000;

// A table that a move cannot fill only costs time in page faults and cache misses.
std::int64_t bytesOneMoveCanFill(const gomocup::Settings& settings) {
    const std::int64_t milliseconds =
        std::min<std::int64_t>(longestThinkingTime(settings.timeControl()).count(), 1'000'000);
    // A search that is limited by nodes must not depend on the clock, even through its table.
    const std::int64_t nodes =
        settings.maxNodes.value_or(milliseconds * kNodesPerMillisecond * usableThreads(settings));
    const std::int64_t bytes = std::clamp(nodes * kBytesFilledPerNode, kSmallest, kLargestUnasked);
    return std::int64_t(std::bit_floor(std::uint64_t(bytes)));
}

}  // namespace

int usableThreads(const gomocup::Settings& settings) {
    std::int64_t most = std::thread::hardware_concurrency();
    if (settings.maxMemory)
        most = std::min(most, (*settings.maxMemory - kProgramBytes) / (2 * kThreadBytes));
    return int(std::max<std::int64_t>(std::min<std::int64_t>(settings.threads, most), 1));
}

std::size_t tableBytesFor(const gomocup::Settings& settings, std::size_t current) {
    // Resizing empties the table, so it does not shrink just because time is getting short.
    std::int64_t bytes =
        settings.hashSize.value_or(std::max(bytesOneMoveCanFill(settings), std::int64_t(current)));
    if (settings.maxMemory)
        bytes = std::min(
            bytes, *settings.maxMemory - kProgramBytes - usableThreads(settings) * kThreadBytes);
    return std::size_t(std::clamp(bytes, kSmallest, kLargest)) / kMegabyte * kMegabyte;
}

}  // namespace pentad
