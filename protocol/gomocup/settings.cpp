#include "protocol/gomocup/settings.h"

#include <algorithm>
#include <array>

#include "protocol/basics/text.h"

namespace pentad::gomocup {
namespace {

constexpr std::int64_t kUnlimitedTime = 2'147'483'647;
constexpr std::int64_t kLargestAmount = std::int64_t{1} << 50;
constexpr Milliseconds kDefaultTurn{5000};
constexpr int kDeepestLimit = 98;  // A greater depth is never reached, and so limits nothing.

template <typename Value>
std::optional<Value> unless(bool isUnlimited, std::int64_t number) {
    return isUnlimited ? std::nullopt : std::optional(Value(number));
}

struct InfoKey {
    std::string_view name;
    std::int64_t largest;
    void (*set)(Settings& settings, std::int64_t value);  // The value is from 0 to `largest`.
};

using Value = std::int64_t;
constexpr std::array kKeys{
    InfoKey{"timeout_turn", kUnlimitedTime,
            [](Settings& to, Value value) { to.timeoutTurn = Milliseconds(value); }},
    InfoKey{"timeout_match", kUnlimitedTime,
            [](Settings& to, Value value) {
                to.timeoutMatch = unless<Milliseconds>(value == 0, value);
                to.resetGameClock();
            }},
    InfoKey{"time_left", kUnlimitedTime,
            [](Settings& to, Value value) {
                to.timeLeft = unless<Milliseconds>(value == kUnlimitedTime, value);
                to.timeLeftIsFresh = true;
            }},
    InfoKey{"time_increment", kUnlimitedTime,
            [](Settings& to, Value value) { to.timeIncrement = Milliseconds(value); }},
    InfoKey{"max_memory", kLargestAmount,
            [](Settings& to, Value value) { to.maxMemory = unless<Value>(value == 0, value); }},
    InfoKey{
        "hash_size", kLargestAmount / 1024,
        [](Settings& to, Value value) { to.hashSize = unless<Value>(value == 0, value * 1024); }},
    InfoKey{"max_depth", kDeepestLimit + 1,
            [](Settings& to, Value value) {
                to.maxDepth = unless<int>(value == 0 || value > kDeepestLimit, value);
            }},
    InfoKey{"max_node", kLargestAmount,
            [](Settings& to, Value value) {
                to.maxNodes = unless<Value>(value == 0 || value == kLargestAmount, value);
            }},
    InfoKey{"thread_num", 1024,
            [](Settings& to, Value value) { to.threads = std::max(int(value), 1); }},
    InfoKey{"rule", 1 << 30, [](Settings& to, Value value) { to.ruleBits = int(value); }},
};

}  // namespace

bool Settings::apply(const Info& info) {
    const auto key = std::ranges::find(kKeys, info.key, &InfoKey::name);
    if (key == kKeys.end())
        return false;
    if (const auto value = parseInteger(info.value))
        key->set(*this, std::clamp<Value>(*value, 0, key->largest));
    return true;
}

TimeControl Settings::timeControl() const {
    const bool hasLimit = timeoutTurn || timeLeft || maxDepth || maxNodes;
    return {hasLimit ? timeoutTurn : kDefaultTurn, timeLeft, timeIncrement};
}

void Settings::resetGameClock() {
    if (!timeLeftIsFresh)
        timeLeft = timeoutMatch;
}

void Settings::chargeMove(Milliseconds time) {
    timeLeftIsFresh = false;
    if (timeLeft)
        *timeLeft = std::max(*timeLeft - time, Milliseconds(0)) + timeIncrement;
}

}  // namespace pentad::gomocup
