#include "tools/records/opening_maker.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "brain/core/transposition_table.h"
#include "brain/gomoku/search/openings.h"
#include "protocol/records/notation.h"
#include "protocol/records/text_file.h"
#include "tools/common/json.h"
#include "tools/common/progress.h"

namespace pentad::match {
namespace {

using namespace gomoku;

constexpr int kFewestStones = 3;
constexpr int kMostStones = 7;
constexpr int kMostFailuresInARow = 5000;

// Most random openings are lopsided, and a short search shows it. Only the promising ones get the
// longer searches, each with a narrower margin.
std::optional<Opening> tryOpening(Engine& engine, const OpeningOptions& options,
                                  std::int64_t attempt) {
    struct Sieve {
        int nodeDivisor;
        int marginPercent;
    };
    constexpr std::array kSieves{Sieve{200, 200}, Sieve{20, 150}, Sieve{4, 120}, Sieve{1, 100}};

    Random random(options.seed, attempt);
    const Rule rule = options.variant.rule();
    const BoardSize size = options.variant.size();
    const Opening opening =
        randomOpening(rule, size, random.between(kFewestStones, kMostStones), random);
    const Position position = Position::after(opening, rule, size);
    engine.forget();
    for (const auto [divisor, percent] : kSieves) {
        const Limits limits{.nodes = std::max<std::int64_t>(options.nodes / divisor, 500)};
        const Score score =
            engine.search(position, limits, {.weights = options.weights, .stopsWhenForced = false})
                .score();
        if (std::abs(int(score)) > options.margin * percent / 100)
            return std::nullopt;
    }
    return opening;
}

// Takes the attempts in the order of their numbers, whichever thread finishes first.
class Collector {
public:
    explicit Collector(const OpeningOptions& options) : options_(options) {}

    std::optional<std::int64_t> nextAttempt() {
        const std::scoped_lock lock(mutex_);
        return isFull() ? std::nullopt : std::optional(started_++);
    }

    void add(std::int64_t attempt, std::optional<Opening> opening) {
        const std::scoped_lock lock(mutex_);
        early_[attempt] = std::move(opening);
        for (; !isFull() && early_.contains(taken_); early_.erase(taken_++)) {
            const auto& next = early_[taken_];
            const bool isNew =
                next && forms_.insert(canonicalForm(*next, options_.variant.size())).second;
            failures_ = isNew ? 0 : failures_ + 1;
            if (isNew)
                openings_.push_back(toPos(*next));
        }
        if (failures_ >= kMostFailuresInARow)
            throw std::runtime_error(fmt::format(
                "there seem to be only {} such openings; try a wider --margin", openings_.size()));
        if (const auto found = std::int64_t(openings_.size()); found > 0 && progress_.isDue())
            progress_.show(fmt::format("{}/{} openings, {}", found, options_.count,
                                       progress_.timeLeft(found, options_.count - found)));
    }

    const std::vector<std::string>& openings() const { return openings_; }

private:
    bool isFull() const { return int(openings_.size()) == options_.count; }

    const OpeningOptions& options_;
    std::mutex mutex_;
    std::int64_t started_ = 0;
    std::int64_t taken_ = 0;
    int failures_ = 0;
    std::map<std::int64_t, std::optional<Opening>> early_;
    std::set<Opening> forms_;
    std::vector<std::string> openings_;
    Progress progress_;
};

std::vector<std::string> findOpenings(const OpeningOptions& options) {
    Collector collector(options);
    std::atomic<bool> stop = false;
    runWorkers(options.threads, stop, [&] {
        Engine engine(8 * kMegabyte);
        while (const auto attempt = stop ? std::nullopt : collector.nextAttempt())
            collector.add(*attempt, tryOpening(engine, options, *attempt));
    });
    return collector.openings();
}

}  // namespace

Opening canonicalForm(const Opening& opening, BoardSize size) {
    Opening byColor;
    for (const std::size_t first : {0, 1})
        for (std::size_t i = first; i < opening.size(); i += 2)
            byColor.push_back(opening[i]);
    std::vector<Opening> forms;
    for (int symmetry = 0; symmetry < symmetryCount(size); ++symmetry) {
        Opening& form = forms.emplace_back(transformed(byColor, symmetry, size));
        const auto whites = form.begin() + std::ssize(form) - std::ssize(form) / 2;
        std::sort(form.begin(), whites);
        std::sort(whites, form.end());
    }
    return std::ranges::min(forms);
}

int makeOpenings(const OpeningOptions& options) {
    if (!options.out.empty() && std::filesystem::exists(options.out))
        throw InputError("{} exists already", options.out);
    const std::vector<std::string> openings = findOpenings(options);
    std::string text;
    for (const std::string& opening : openings)
        text += opening + "\n";
    if (!options.out.empty())
        records::writeTextFile(options.out, text);
    if (options.json)
        fmt::print("{}\n", toText(Json{{"openings", openings}}));
    else if (options.out.empty())
        fmt::print("{}", text);
    return 0;
}

}  // namespace pentad::match
