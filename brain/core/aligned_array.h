#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace pentad {

// An array of over-aligned items, default-initialised, inside a plain block of memory. `new Item[]`
// would call memalign, which in glibc 2.36 asks for more room than it leaves behind when it is
// freed. Arrays that come and go among lasting objects then make the heap grow without end.
template <typename Item>
class AlignedArray {
    static_assert(std::is_trivially_destructible_v<Item>);

public:
    explicit AlignedArray(std::size_t count) {
        std::size_t space = count * sizeof(Item) + alignof(Item);
        block_.reset(new std::byte[space]);
        void* start = block_.get();
        items_ = static_cast<Item*>(std::align(alignof(Item), count * sizeof(Item), start, space));
        std::uninitialized_default_construct_n(items_, count);
    }

    Item* get() const { return items_; }
    Item& operator[](std::size_t index) const { return items_[index]; }

private:
    std::unique_ptr<std::byte[]> block_;  // NOLINT(modernize-avoid-c-arrays)
    Item* items_;
};

}  // namespace pentad
