#pragma once

#include <cmath>
#include <cstdint>

namespace pentad {

// What a search has cost.
struct SearchCost {
    std::int64_t steps = 0;  // Or nodes, or generations: whatever the search counts in.
    std::int64_t restarts = 0;
    std::int64_t bytes = 0;  // The most that its own data took.
};

// Welford's method, which stays accurate over millions of values.
class RunningMean {
public:
    void add(double value) {
        const double before = value - mean_;
        mean_ += before / double(++count_);
        squares_ += before * (value - mean_);
    }

    std::int64_t count() const { return count_; }
    double mean() const { return mean_; }
    double standardError() const {
        return count_ < 2 ? 0 : std::sqrt(squares_ / double(count_ - 1) / double(count_));
    }

private:
    std::int64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;
};

template <typename... Vectors>
std::int64_t bytesOf(const Vectors&... vectors) {
    return std::int64_t(((vectors.capacity() * sizeof(typename Vectors::value_type)) + ...));
}

}  // namespace pentad
