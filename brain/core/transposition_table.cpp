#include "brain/core/transposition_table.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pentad {
namespace {

constexpr std::size_t kPageBytes = 4096;
constexpr Depth kWorthOfOneAge = plies(4);
constexpr Depth kOverwriteSlack = plies(3);

struct Packed {
    std::uint16_t move;
    std::int16_t score;
    std::uint16_t depthAndBound;
    std::uint8_t age;
    std::uint8_t epoch;

    Depth depth() const { return Depth(depthAndBound >> 2); }
    Bound bound() const { return Bound(depthAndBound & 3); }
};

std::uint64_t read(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}

void write(std::uint64_t& word, std::uint64_t value) {
    std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

}  // namespace

void TranspositionTable::resize(std::size_t bytes) {
    memory_.reset();
    // calloc hands out untouched pages, so even a huge table is ready at once.
    for (bytes = std::max(bytes, kPageBytes);; bytes /= 2) {
        memory_.reset(std::calloc(bytes + kPageBytes, 1));
        if (memory_)
            break;
    }
    void* start = memory_.get();
    std::size_t space = bytes + kPageBytes;
    buckets_ = static_cast<Bucket*>(std::align(kPageBytes, bytes, start, space));
    bucketCount_ = bytes / sizeof(Bucket);
    epoch_ = 1;
#ifdef __linux__
    madvise(buckets_, bytes, MADV_HUGEPAGE);  // Random access misses the TLB far less.
#endif
}

void TranspositionTable::clear() {
    if (++epoch_ == 0)
        resize(bytes());
}

std::optional<TranspositionTable::Entry> TranspositionTable::probe(Key key) const {
    for (Slot& slot : bucketOf(key)) {
        const std::uint64_t data = read(slot.data);
        const auto packed = std::bit_cast<Packed>(data);
        if (Key(read(slot.check) ^ data) == key && packed.epoch == epoch_)
            return Entry{packed.move, Score(packed.score), packed.depth(), packed.bound()};
    }
    return std::nullopt;
}

void TranspositionTable::store(Key key, const Entry& entry) {
    Bucket& bucket = bucketOf(key);
    Slot* victim = bucket.data();
    auto leastWorth = Depth(std::numeric_limits<int>::max());
    for (Slot& slot : bucket) {
        const std::uint64_t data = read(slot.data);
        const auto old = std::bit_cast<Packed>(data);
        const bool isEmpty = old.epoch != epoch_;
        const bool isSame = !isEmpty && Key(read(slot.check) ^ data) == key;
        if (isSame && old.age == age_ && entry.bound != Bound::Exact && !isDecisive(entry.score) &&
            old.depth() > entry.depth + kOverwriteSlack)
            return;
        if (isEmpty || isSame) {
            victim = &slot;
            break;
        }
        const Depth worth = old.depth() - std::uint8_t(age_ - old.age) * kWorthOfOneAge;
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(
        Packed{std::uint16_t(entry.move), std::int16_t(entry.score),
               std::uint16_t(int(entry.depth) << 2 | int(entry.bound)), age_, epoch_});
    write(victim->data, data);
    write(victim->check, std::uint64_t(key) ^ data);
}

}  // namespace pentad
