#include "tools/match/spsa.h"

#include <algorithm>
#include <cmath>

#include "brain/core/random.h"
#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"

namespace pentad::match {
namespace {

constexpr double kStepsInARange = 10;
constexpr double kLargestValue = 1e12;

// Spall's schedules: nudges and gains shrink as these powers, the gains after a slow start.
constexpr double kNudgeDecay = 0.101;
constexpr double kGainDecay = 0.602;
constexpr double kSlowStart = 0.1;

// The steps by which one net win moves a value at the end of a run. A longer run can afford to move
// less, and is then less noisy.
double lastGain(double pairs) {
    return std::min(0.05, 30 / pairs);
}

}  // namespace

Parameter Parameter::parse(std::string_view text) {
    const auto refuse = [&](std::string_view cause) {
        return InputError("--parameter {}: {}", excerpt(text), cause);
    };
    const std::size_t sign = std::min(text.find('='), text.size());
    const auto fields = split(text.substr(std::min(sign + 1, text.size())), ", \t");
    const std::string key = lowerCase(oneLine(text.substr(0, sign)));
    if (split(key).size() != 1 || fields.size() < 3 || fields.size() > 4)
        throw refuse("write KEY=START,MIN,MAX");
    Values numbers;
    for (const std::string_view field : fields) {
        const std::string digits(field);
        char* end = nullptr;
        numbers.push_back(std::strtod(digits.c_str(), &end));
        if (*end != '\0' || !(std::abs(numbers.back()) <= kLargestValue))
            throw refuse(excerpt(field) + " is not a number of up to twelve digits");
    }
    const bool isWhole =
        parseInteger(fields[0]) && parseInteger(fields[1]) && parseInteger(fields[2]);
    const double usualStep =
        std::max((numbers[2] - numbers[1]) / kStepsInARange, isWhole ? 0.5 : 0);
    Parameter parameter{std::string(trimmed(key)),
                        numbers[0],
                        numbers[1],
                        numbers[2],
                        numbers.size() > 3 ? numbers[3] : usualStep,
                        isWhole};
    if (parameter.least >= parameter.most)
        throw refuse("MIN must be below MAX");
    if (parameter.start < parameter.least || parameter.start > parameter.most)
        throw refuse("START must lie between MIN and MAX");
    if (parameter.step <= 0)
        throw refuse("STEP must be above 0");
    return parameter;
}

double Parameter::presented(double value) const {
    return std::clamp(isWhole ? std::round(value) + 0.0 : value, least, most);
}

Spsa::Spsa(std::vector<Parameter> parameters, std::int64_t pairs, std::uint64_t seed)
    : parameters_(std::move(parameters)), pairs_(double(pairs)), seed_(seed) {
    for (const Parameter& parameter : parameters_)
        values_.push_back(parameter.start);
}

double Spsa::nudge(std::int64_t pair) const {
    return std::pow(pairs_ / double(pair + 1), kNudgeDecay);
}

// Whole numbers are rounded at random, so that a fraction of one still tells on average.
Spsa::Trial Spsa::trial(std::int64_t pair) const {
    Random random(seed_, pair);
    Trial trial{pair};
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        const Parameter& parameter = parameters_[i];
        const int sign = trial.signs.emplace_back(2 * random.below(2) - 1);
        const double middle = values_[i] + (parameter.isWhole ? random.fraction() - 0.5 : 0);
        const double offset = sign * parameter.step * nudge(pair);
        trial.first.push_back(parameter.presented(middle + offset));
        trial.second.push_back(parameter.presented(middle - offset));
    }
    return trial;
}

void Spsa::learn(const Trial& trial, int lead) {
    const double slowStart = kSlowStart * pairs_;
    const double gain =
        lastGain(pairs_) *
        std::pow((slowStart + pairs_) / (slowStart + double(trial.pair + 1)), kGainDecay) /
        nudge(trial.pair);
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        const Parameter& parameter = parameters_[i];
        values_[i] = std::clamp(values_[i] + gain * parameter.step * lead * trial.signs[i],
                                parameter.least, parameter.most);
    }
}

void Spsa::resumeAt(Values values) {
    if (values.size() != values_.size())
        throw InputError("the values do not fit the parameters");
    values_ = std::move(values);
}

}  // namespace pentad::match
