#include "tools/referee/wumpus/world.h"

#include <algorithm>
#include <optional>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/records/text_file.h"
#include "tools/referee/contest.h"

namespace pentad::wumpus {
namespace {

constexpr int kMostActionsPerSquare = 100;
constexpr std::string_view kSeparators = " \t,;|\"";

int distance(Cell first, Cell second) {
    return std::abs(first.x - second.x) + std::abs(first.y - second.y);
}

class World {
public:
    explicit World(const Cave& cave) : cave_(cave) {}

    Percept percept() const {
        const auto isBeside = [&](Cell pit) { return distance(pit, agent_) == 1; };
        return {distance(cave_.wumpus, agent_) <= 1, std::ranges::any_of(cave_.pits, isBeside),
                agent_ == cave_.gold && !hasGold_, bump_, scream_};
    }

    std::optional<Fate> apply(Action action) {
        --score_;
        bump_ = scream_ = false;
        if (action == Action::Forward)
            return walk();
        if (action == Action::Left)
            facing_ = {-facing_.y, facing_.x};
        else if (action == Action::Right)
            facing_ = {facing_.y, -facing_.x};
        else if (action == Action::Grab)
            hasGold_ |= agent_ == cave_.gold;
        else if (action == Action::Shoot)
            shoot();
        else if (agent_ == Cell())
            return climbOut();
        return std::nullopt;
    }

    int score() const { return score_; }

private:
    Cell ahead(int steps) const {
        return {agent_.x + steps * facing_.x, agent_.y + steps * facing_.y};
    }

    std::optional<Fate> walk() {
        bump_ = !BoardSize::square(cave_.side).contains(ahead(1));
        agent_ = bump_ ? agent_ : ahead(1);
        if (std::ranges::count(cave_.pits, agent_) == 0 &&
            !(agent_ == cave_.wumpus && wumpusLives_))
            return std::nullopt;
        score_ -= kDeathPenalty;
        return Fate::Died;
    }

    void shoot() {
        if (!std::exchange(hasArrow_, false))
            return;
        score_ -= kArrowPenalty;
        scream_ = ahead(distance(agent_, cave_.wumpus)) == cave_.wumpus;
        wumpusLives_ = !scream_;
    }

    Fate climbOut() {
        score_ += hasGold_ ? kGoldReward : 0;
        return hasGold_ ? Fate::Won : Fate::GaveUp;
    }

    const Cave& cave_;
    Cell agent_{};
    Cell facing_{1, 0};
    bool hasGold_ = false;
    bool hasArrow_ = true;
    bool wumpusLives_ = true;
    bool bump_ = false;
    bool scream_ = false;
    int score_ = 0;
};

struct Row {
    int line;
    std::vector<std::string> squares;
};

bool isRowOfCave(std::string_view line) {
    return lowerCase(line).find_first_not_of(std::string(kSeparators) + ".-_pwgas") ==
           std::string::npos;
}

std::vector<Row> rowsOf(std::string_view text) {
    std::vector<Row> rows;
    bool mayBeTitle = true;
    for (const auto& [number, whole] : records::filledLines(text)) {
        const std::string line = lowerCase(records::withoutComment(whole));
        const auto words = split(line, kSeparators);
        if (words.empty() || (std::exchange(mayBeTitle, false) && !isRowOfCave(line)))
            continue;
        if (!isRowOfCave(line))
            throw InputError("line {}: {} has more than . for nothing, P, W and G", number,
                             excerpt(whole));
        Row& row = rows.emplace_back(Row{number, {words.begin(), words.end()}});
        if (words.size() == 1) {  // Written without gaps, a letter to a square.
            row.squares.clear();
            for (const char letter : words.front())
                row.squares.emplace_back(1, letter);
        }
    }
    return rows;
}

}  // namespace

Cave Cave::random(Setting setting, Random random) {
    const int side = setting.side;
    const auto cellNumbered = [side](int number) { return Cell{number % side, number / side}; };
    Cave cave{side,
              {},
              cellNumbered(random.between(1, side * side - 1)),
              cellNumbered(random.between(1, side * side - 1))};
    for (int number = 1; number < side * side; ++number)
        if (random.fraction() < setting.pitChance)
            cave.pits.push_back(cellNumbered(number));
    return cave;
}

Cave Cave::parse(std::string_view text) {
    const std::vector<Row> rows = rowsOf(text);
    const int side = int(rows.size());
    if (side < 2 || side > kLargestSide)
        throw InputError("a cave has 2 to {} rows, not {}", kLargestSide, side);
    for (const auto& [line, squares] : rows)
        if (std::ssize(squares) != side)
            throw InputError("line {}: the cave has {} rows, but this one has {} squares", line,
                             side, squares.size());

    const auto cellsWith = [&](std::string_view letters) {
        std::vector<Cell> cells;
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                if (rows[side - 1 - y].squares[x].find_first_of(letters) != std::string::npos)
                    cells.push_back({x, y});
        return cells;
    };
    if (cellsWith("w").size() != 1 || cellsWith("g").size() != 1)
        throw InputError("a cave has one W and one G, not {} and {}", cellsWith("w").size(),
                         cellsWith("g").size());
    if (cellsWith("pwg").front() == Cell() ||
        (!cellsWith("as").empty() && cellsWith("as") != std::vector{Cell()}))
        throw InputError("the start is the bottom left square, and must be empty");
    return {side, cellsWith("p"), cellsWith("w").front(), cellsWith("g").front()};
}

std::string Cave::contentsOf(Cell cell) const {
    return std::string(std::ranges::count(pits, cell), 'P') + (cell == wumpus ? "W" : "") +
           (cell == gold ? "G" : "");
}

Visit play(const Cave& cave, Agent& agent, const std::function<void(const Step&)>& watcher) {
    World world(cave);
    agent.enter();
    const int mostActions = kMostActionsPerSquare * cave.side * cave.side;
    for (int actions = 1; actions <= mostActions; ++actions) {
        const Percept percept = world.percept();
        const Action action = agent.act(percept);
        const auto fate = world.apply(action);
        if (watcher)
            watcher({percept, action, world.score()});
        if (fate) {
            agent.leave(world.score());
            return {*fate, world.score(), actions};
        }
    }
    throw referee::Failure(
        referee::Verdict::Wrong,
        fmt::format("it has neither died nor climbed out after {} actions", mostActions));
}

}  // namespace pentad::wumpus
