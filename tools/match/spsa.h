#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pentad::match {

struct Parameter {
    std::string key;
    double start;
    double least;
    double most;
    double step;   // How far the two sides differ from the present value, by the end of a run.
    bool isWhole;  // The brain gets only whole numbers.

    // `KEY=START,MIN,MAX` and perhaps `,STEP`. Throws InputError.
    static Parameter parse(std::string_view text);

    // As the brain gets it.
    double presented(double value) const;
};

using Values = std::vector<double>;

// Simultaneous perturbation (Spall, 1992). For each pair of games all parameters are nudged up or
// down at random for one side, and the opposite way for the other. All then move towards the
// winner.
class Spsa {
public:
    struct Trial {
        std::int64_t pair;
        std::vector<int> signs{};
        Values first{};
        Values second{};
    };

    Spsa(std::vector<Parameter> parameters, std::int64_t pairs, std::uint64_t seed);

    Trial trial(std::int64_t pair) const;

    // `lead` is the first side's wins less its losses. Trials may end in any order.
    void learn(const Trial& trial, int lead);

    const Values& values() const { return values_; }
    void resumeAt(Values values);

private:
    double nudge(std::int64_t pair) const;

    std::vector<Parameter> parameters_;
    double pairs_;
    std::uint64_t seed_;
    Values values_;
};

}  // namespace pentad::match
