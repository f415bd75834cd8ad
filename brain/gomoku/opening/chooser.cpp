// Minimax over the steps of an opening rule, with the engine's search at the leaves. As each step
// belongs to a colour, a state has one worth, for Black's holder, whoever has swapped.
#include "brain/gomoku/opening/chooser.h"

#include <algorithm>
#include <map>
#include <set>

#include "brain/gomoku/board/symmetry.h"

namespace pentad::gomoku {
namespace {

using Nodes = std::int64_t;

// A lopsided opening loses the game, and so a glance of some milliseconds is taken under any limit.
constexpr Nodes kNodesOfAGlance = 15'000;
constexpr int kDepthOfAGlance = 6;

// No clock ends a glance, and the first touch of a large table's pages can take a second.
constexpr std::size_t kTableBytesOfAGlance = 512 << 10;

constexpr Nodes kNodesOfALeaf = 1000;
constexpr int kMostCandidates = 24;
constexpr int kStonesToWeigh = 40;
constexpr int kLargestSquareToSample = 5;  // In these, every stone is playable.
constexpr int kDecidedWorth = 1500;
constexpr int kWhim = 8;  // Options that are as close as this are picked by chance.

// Scores are unsure, so the right to swap is worth this much less than it looks. When the colours
// seem equal, it is then better to add stones and leave the guess to the opponent.
constexpr int kDoubt = 15;

int signOf(Color color) {
    return color == Color::Black ? 1 : -1;
}

int worthOf(Score score) {
    return std::clamp(int(score), -kDecidedWorth, kDecidedWorth);
}

bool lies(Step::Kind kind, Steps steps) {
    return std::ranges::count(steps, kind, &Step::kind) > 0;
}

// Without a square to keep to, stones go near the others, and the first well within the board.
Decisions shuffledOptions(const OpeningGame& game, Random& random) {
    const Position& position = game.position();
    const Step& step = game.step();
    Decisions options = game.options();
    if (step.kind == Step::Kind::Offer || (step.kind == Step::Kind::Place && step.number == 0)) {
        if (position.stones.empty())
            return {
                Decision::stone(randomOpening(position.rule, position.size, 1, random).front())};
        const SquareSet near = Board(position).cellsNearStones();
        Decisions nearOptions = options;
        std::erase_if(nearOptions, [&](auto each) { return !near.contains(Square(each.cell)); });
        options = nearOptions.empty() ? options : nearOptions;
    }
    random.shuffle(std::span(options));
    return options;
}

class Chooser {
public:
    Chooser(const Deliberation& deliberation, std::uint64_t seed)
        : deliberation_(deliberation), seed_(seed) {}

    // One decision, or all the offers. Nothing if the clock has cut a search off.
    std::optional<Decisions> decide(const OpeningGame& game, Nodes nodes) {
        Decisions decisions;
        if (game.step().kind == Step::Kind::Offer)
            for (const ScoredLine& line : linesOf(game, offersLeft(game), nodes))
                decisions.push_back(Decision::offer(line.moves.front()));
        else if (game.step().kind == Step::Kind::Choose)
            decisions = {Decision::stone(linesOf(game, game.offersDue(), nodes).back().moves[0])};
        else if (game.step().kind == Step::Kind::Place)
            decisions = {bestStoneInRounds(game, nodes)};
        else
            decisions = {best(game, weigh(game, nodes)).decision};
        return wasCutOff_ ? std::nullopt : std::optional(decisions);
    }

private:
    struct Option {
        Decision decision;
        int worth = 0;  // For Black's holder.
    };

    struct Searched {
        Nodes nodes = 0;
        std::vector<ScoredLine> lines;
    };

    static int offersLeft(const OpeningGame& game) {
        return game.offersDue() - int(game.offers().size());
    }

    // The same whenever a position comes up again, so that its searches serve again.
    Random randomFor(const OpeningGame& game, int stream = 0) const {
        std::uint64_t seed = seed_;
        for (const Stone& stone : game.position().stones)
            seed = Random(seed, Square(stone.cell).index()).next();
        return {seed, std::uint64_t(stream)};
    }

    Cell anyImageOf(const ScoredLine& line, const OpeningGame& game) const {
        const int image =
            randomFor(game, Square(line.moves[0]).index()).below(line.same.size() + 1);
        return image == 0 ? line.moves.front() : line.same[image - 1];
    }

    // The best distinct moves among those that the step allows, best first.
    std::span<const ScoredLine> linesOf(const OpeningGame& game, int count, Nodes nodes) {
        Searched& known =
            searched_[randomFor(game, game.isOver() ? -1 : int(game.step().kind)).next()];
        if (known.nodes < nodes || std::ssize(known.lines) < count)
            known = {nodes, search(game, distinctOptions(game), count, nodes)};
        return std::span(known.lines).first(std::min<std::size_t>(count, known.lines.size()));
    }

    // Of offers that mirror each other, the one with the most room stays.
    Decisions distinctOptions(const OpeningGame& game) const {
        Decisions options = game.isOver() ? Decisions() : game.options();
        if (game.isOver() || game.step().kind != Step::Kind::Offer)
            return options;
        randomFor(game).shuffle(std::span(options));
        std::ranges::stable_sort(options, std::greater(), [&](const Decision& option) {
            return game.position().size.centralityOf(option.cell);
        });
        std::set<Cell> images;
        Decisions distinct;
        for (const Decision& option : options) {
            if (!images.contains(option.cell))
                distinct.push_back(option);
            std::ranges::copy(game.imagesOf(option.cell), std::inserter(images, images.end()));
        }
        return distinct;
    }

    // Among these options, or among all moves if there are none.
    std::vector<ScoredLine> search(const OpeningGame& game, const Decisions& options, int lines,
                                   Nodes nodes) {
        const Position& position = game.position();
        SearchOptions how{
            .weights = deliberation_.weights, .lines = lines, .stopsWhenForced = false};
        SquareSet allowed;
        for (const Decision& option : options)
            allowed.insert(Square(option.cell));
        for (int y = 0; y < position.size.height && !options.empty(); ++y)
            for (int x = 0; x < position.size.width; ++x)
                if (!allowed.contains(Square(Cell{x, y})))
                    how.barredMoves.push_back({x, y});
        Limits limits = deliberation_.limits;
        limits.nodes.reset();  // Only a finished depth has scores to compare.
        limits.nodesForNewDepth = nodes / 2;
        SearchResult result = deliberation_.engine.search(position, limits, how);
        wasCutOff_ = wasCutOff_ || limits.isOutOfTime();
        return std::move(result.lines);
    }

    int worth(const OpeningGame& game, Nodes nodes) {
        if (wasCutOff_)
            return 0;
        // White keeps the worst of the offers, so N of them are worth the N-th best move.
        if (game.isOver() || game.step().kind == Step::Kind::Offer)
            return signOf(game.position().sideToMove) *
                   worthOf(linesOf(game, game.isOver() ? 1 : game.offersDue(), nodes).back().score);
        return best(game, weigh(game, nodes)).worth;
    }

    Option best(const OpeningGame& game, std::vector<Option> options) const {
        sort(game, options);
        return options.front();
    }

    void sort(const OpeningGame& game, std::vector<Option>& options) const {
        std::ranges::stable_sort(options, std::greater(), [&](const Option& option) {
            const auto& [kind, cell, count] = option.decision;
            const int whim = randomFor(game, Square(cell).index() + count + int(kind)).below(kWhim);
            return signOf(game.decider()) * option.worth + whim;
        });
    }

    std::vector<Option> weigh(const OpeningGame& game, Nodes nodes) {
        if (game.step().kind == Step::Kind::Swap)
            return weighSwap(game, nodes);
        std::vector<Option> options;
        if (game.step().kind == Step::Kind::Declare) {
            // The search for the most offers serves all the others.
            for (int count = game.step().number; count >= 1; --count)
                options.push_back({Decision::declare(count)});
        } else {
            options = candidateStones(game, nodes);
            nodes /= std::ssize(options) + 1;
        }
        for (Option& option : options)
            option.worth = worth(game.after(option.decision), nodes);
        return options;
    }

    std::vector<Option> weighSwap(const OpeningGame& game, Nodes nodes) {
        using enum Decision::Kind;
        const bool hasThirdAnswer = game.step().instead != nullptr;
        const Nodes share = hasThirdAnswer ? nodes / 2 : nodes;
        const int asItIs = worth(game.after({Stay}), share);
        const int doubt = signOf(game.decider()) * kDoubt;
        std::vector<Option> options{{{Stay}, asItIs - doubt}, {{Swap}, -asItIs - doubt}};
        if (hasThirdAnswer)
            options.push_back({{More}, worth(game.after({More}), share)});
        return options;
    }

    // As many as the nodes afford; each later stone multiplies the cost.
    std::vector<Option> candidateStones(const OpeningGame& game, Nodes nodes) {
        const Steps later = game.stepsLeft().subspan(1);
        Nodes cost = kNodesOfALeaf;
        for (const Step& step : later)
            cost *= step.kind == Step::Kind::Place ? 8 : step.kind == Step::Kind::Offer ? 2 : 1;
        const int square = game.step().number;
        const bool isSampled = (square > 0 && square <= kLargestSquareToSample) ||
                               (!later.empty() && later.front().kind == Step::Kind::Place);
        std::vector<Option> options =
            isSampled ? sampledStones(game) : promisingStones(game, nodes);
        const Nodes count =
            std::clamp<Nodes>(nodes / cost, later.size() > 2 && isSampled ? 1 : 3, kMostCandidates);
        options.erase(options.begin() + std::min(count, Nodes(options.size())), options.end());
        return options;
    }

    std::vector<Option> sampledStones(const OpeningGame& game) const {
        Random random = randomFor(game);
        const Symmetries symmetries{Board(game.position())};
        SquareSet images;
        std::vector<Option> options;
        for (const Decision& stone : shuffledOptions(game, random)) {
            if (!images.contains(Square(stone.cell)))
                options.push_back({stone});
            images |= symmetries.imagesOf(Square(stone.cell));
        }
        return options;
    }

    // Before a swap the most even stones promise most, and otherwise the strongest.
    std::vector<Option> promisingStones(const OpeningGame& game, Nodes nodes) {
        const bool seeksBalance = lies(Step::Kind::Swap, game.stepsLeft());
        const auto best = linesOf(game, seeksBalance ? kStonesToWeigh : kMostCandidates, nodes / 3);
        std::vector lines(best.begin(), best.end());
        if (seeksBalance && game.stepsLeft()[1].kind == Step::Kind::Swap &&
            lines.back().score > Score::Draw) {  // Even the last of them is too strong.
            Decisions sample = game.options();
            randomFor(game).shuffle(std::span(sample));
            sample.erase(sample.begin() + std::ssize(lines), sample.end());
            std::ranges::move(search(game, sample, kStonesToWeigh, nodes / 3),
                              std::back_inserter(lines));
        }
        std::vector<Option> options;
        for (const ScoredLine& line : lines) {
            const int gain = seeksBalance ? -std::abs(worthOf(line.score)) : worthOf(line.score);
            options.push_back(
                {Decision::stone(anyImageOf(line, game)), signOf(game.decider()) * gain});
        }
        sort(game, options);
        return options;
    }

    // Each round keeps the better of the candidates and looks deeper at them.
    Decision bestStoneInRounds(const OpeningGame& game, Nodes nodes) {
        constexpr int kRounds = 3;
        std::vector<Option> options = candidateStones(game, nodes / 2);
        for (int round = 0; round < kRounds && options.size() > 1; ++round) {
            for (Option& option : options) {
                const int found =
                    worth(game.after(option.decision), nodes / (kRounds + 1) / std::ssize(options));
                option.worth = round == 0 ? found : (2 * found + option.worth) / 3;
            }
            sort(game, options);
            options.erase(options.begin() + std::max<Nodes>(std::ssize(options) / 3, 2),
                          options.end());
        }
        return options.front().decision;
    }

    const Deliberation& deliberation_;
    std::uint64_t seed_;
    std::map<std::uint64_t, Searched> searched_;
    bool wasCutOff_ = false;
};

Decisions takeTurn(OpeningGame game, const std::function<Decisions(const OpeningGame&)>& decide) {
    const Color decider = game.decider();
    Decisions turn;
    do {
        for (const Decision& decision : decide(game))
            game.make(turn.emplace_back(decision));
    } while (!game.isOver() && game.decider() == decider &&
             turn.back().kind != Decision::Kind::Swap && turn.back().kind != Decision::Kind::Stay);
    return turn;
}

}  // namespace

Decisions takeOpeningTurn(const Deliberation& deliberation, OpeningGame game, Random& random) {
    const Limits& limits = deliberation.limits;
    Engine smallEngine(kTableBytesOfAGlance);
    const Deliberation glance{smallEngine, deliberation.weights, {}};
    const bool looksFurther = limits.nodes >= 2 * kNodesOfAGlance &&
                              limits.depth.value_or(kDepthOfAGlance) >= kDepthOfAGlance;
    const std::uint64_t seed = random.next();

    // The whole turn is made at a glance first, because the clock may end the closer look.
    const auto turnWith = [&](const Deliberation& means, Nodes nodes) {
        bool isWhole = true;
        const Decisions turn = takeTurn(game, [&](const OpeningGame& now) {
            const Steps steps = now.stepsLeft();
            const bool goesOn = steps.size() > 1 && steps[1].by == now.decider();
            const auto decisions = Chooser(means, seed).decide(now, goesOn ? nodes / 3 : nodes);
            isWhole = isWhole && decisions;
            return decisions.value_or(Decisions{now.options().front()});
        });
        return isWhole ? std::optional(turn) : std::nullopt;
    };
    const Decisions atAGlance = *turnWith(glance, kNodesOfAGlance);
    return looksFurther ? turnWith(deliberation, *limits.nodes).value_or(atAGlance) : atAGlance;
}

Decisions takeOpeningTurnAtRandom(OpeningGame game, Random& random) {
    return takeTurn(std::move(game), [&](const OpeningGame& now) {
        return Decisions{shuffledOptions(now, random).front()};
    });
}

}  // namespace pentad::gomoku
