#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "brain/core/cpu.h"
#include "brain/core/depth.h"
#include "brain/core/score.h"
#include "brain/core/zobrist.h"

namespace pentad {

constexpr std::size_t kMegabyte = 1 << 20;

enum class Bound : std::uint8_t { Upper = 1, Lower = 2, Exact = 3 };

// Remembers search results by position. Any number of threads may probe and store without locks.
class TranspositionTable {
public:
    struct Entry {
        int move;
        Score score;  // Forced results count their plies from the position itself.
        Depth depth;
        Bound bound;

        bool isProof() const {
            return (isWin(score) && bound != Bound::Upper) ||
                   (isLoss(score) && bound != Bound::Lower);
        }
        bool decides(Bounds bounds) const {
            return (bound != Bound::Upper && score >= bounds.beta) ||
                   (bound != Bound::Lower && score <= bounds.alpha);
        }
    };

    explicit TranspositionTable(std::size_t bytes) { resize(bytes); }

    // Empties the table. The old memory is freed first, so the two never count together; if the
    // system refuses the new amount, the table settles for less.
    void resize(std::size_t bytes);
    std::size_t bytes() const { return bucketCount_ * sizeof(Bucket); }

    // Takes no time, however large the table is.
    void clear();

    // Makes the entries of earlier searches the first to be replaced.
    void beginSearch() { ++age_; }

    std::optional<Entry> probe(Key key) const;
    void store(Key key, const Entry& entry);
    void prefetch(Key key) const { pentad::prefetch(&bucketOf(key)); }

private:
    // `check` is the key xor the data, so a slot torn by two writers matches no key.
    struct Slot {
        std::uint64_t check;
        std::uint64_t data;
    };
    using Bucket = std::array<Slot, 4>;  // One cache line.

    Bucket& bucketOf(Key key) const {
        return buckets_[((std::uint64_t(key) >> 32) * bucketCount_) >> 32];
    }

    std::unique_ptr<void, decltype(&std::free)> memory_{nullptr, &std::free};
    Bucket* buckets_ = nullptr;
    std::size_t bucketCount_ = 0;
    std::uint8_t age_ = 0;
    std::uint8_t epoch_ = 1;  // Slots of any other epoch count as empty.
};

}  // namespace pentad
