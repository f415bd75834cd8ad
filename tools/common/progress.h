#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

#include "protocol/basics/time_control.h"

namespace pentad {

bool isTerminal(std::FILE* stream);
bool understandsEscapeCodes(std::FILE* stream);

// A line of progress on stderr: rewritten in place on a terminal, repeated now and then in a log.
class Progress {
public:
    Progress() = default;
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { erase(); }

    // Whether a line would be shown now; building one can be costly.
    bool isDue() const;
    void show(std::string_view line);

    void erase();

    // A line that stays.
    void note(std::string_view line);

    // `3:05 left`, from the pace since this object was made.
    std::string timeLeft(std::int64_t doneSinceStart, std::int64_t toDo) const;

private:
    bool inPlace_ = isTerminal(stderr);
    TimePoint start_ = SteadyClock::now();
    TimePoint due_ = start_;
    std::size_t shownLength_ = 0;
};

}  // namespace pentad
