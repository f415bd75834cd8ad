#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Pentad as a library. What compiles against this header keeps working in every later release:
// structs may gain members at their end, so fill them in by name.
namespace pentad {
inline namespace v1 {

// Thrown for every bad argument, and then nothing has changed. The message names the cause.
class Error : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

// The values are those of Gomocup's `INFO rule`.
enum class Rule { Freestyle = 0, Standard = 1, Renju = 4, CaroOverline = 8, Caro = 9 };
enum class Side { Black, White };
enum class Result { Open, BlackWins, WhiteWins, Draw };

// A cell, counted from 0.
struct Point {
    int x = 0;
    int y = 0;

    // In `h8` the letter is x from `a`, and the number is y + 1.
    static Point named(std::string_view name);
    std::string name() const;

    bool operator==(const Point&) const = default;
};

// A board under one rule. It is a plain value, cheap to copy.
class Position {
public:
    // An empty board, with Black to move. A side has 5 to 22 cells.
    explicit Position(Rule rule = Rule::Freestyle, int size = 15) : Position(rule, size, size) {}
    Position(Rule rule, int width, int height);

    // Replaces all stones by any others, of which at most one side may have a winning row.
    void setUp(const std::vector<Point>& black, const std::vector<Point>& white, Side toMove);

    // A move must be one of legalCells().
    void play(Point move);
    void play(std::string_view moves);  // Such as "h8i9" or "h8 i9".
    void undo();

    Rule rule() const { return rule_; }
    int width() const { return width_; }
    int height() const { return height_; }
    Side toMove() const { return toMove_; }
    std::optional<Side> stoneAt(Point cell) const;
    const std::vector<Point>& moves() const { return moves_; }  // Since the start or the set-up.

    // A side that has no legal cell draws. Once the game is over, both lists are empty.
    Result result() const;
    std::vector<Point> legalCells() const;
    std::vector<Point> forbiddenCells() const;  // Black's fouls in renju, when Black is to move.

private:
    Rule rule_;
    int width_;
    int height_;
    Side toMove_ = Side::Black;
    std::vector<Point> moves_;
    std::vector<std::optional<Side>> stones_;  // Row by row.
};

// The first limit that is reached ends the work. With none at all, it takes about a second.
struct SearchLimits {
    std::optional<std::chrono::milliseconds> time{};
    std::optional<std::int64_t> nodes{};

    // Asked many times a second, and from all of the engine's threads at once. After a yes, the
    // call returns within moments with the best that it has.
    std::function<bool()> isCancelled{};
};

struct Line {
    std::vector<Point> moves;  // Never empty.
    int score = 0;             // For the side to move. Its scale may change between releases.
    double chance = 0.5;       // That this side wins; a draw counts as half.
    std::optional<int> mate;   // Plies to a forced end, negative when losing.
    std::vector<Point> same;   // Mirror images of the first move, which are just as good.
};

struct Analysis {
    std::vector<Line> lines;  // Best first, and never empty.
    int depth = 0;
    std::int64_t nodes = 0;

    Point bestMove() const { return lines.at(0).moves.at(0); }
};

struct SearchOptions {
    std::optional<int> depth{};  // One more limit, from 1 to 99.
    int lines = 1;

    // From 1, a beginner's opponent, to 10. Below 10 there is one line, and no progress.
    int level = 10;

    // Hears of each finished depth, on the caller's thread.
    std::function<void(const Analysis&)> onProgress{};
};

// What may force a win, besides the blocks of the defender's own fours.
enum class Threats { Fours, FoursAndThrees };

struct Proof {
    enum class Verdict { Win, None, Unknown };  // Unknown if the limits or 300 MB ran out.

    Verdict verdict = Verdict::Unknown;
    Threats threats = Threats::Fours;  // The last that were tried.
    std::vector<Point> line;           // Of a win: to the five, against the longest defence.
    std::int64_t nodes = 0;
};

struct EngineOptions {
    int threads = 1;  // A build without OpenMP uses one.
    int hashMegabytes = 64;
    std::filesystem::path weights{};  // From `pentad learn`; by default, the built-in ones.
    std::uint64_t seed = 1;           // Of the mistakes of levels below 10.
};

// An engine does one thing at a time, and refuses a second call meanwhile. Any number of engines
// may work at once. An exception from a callback ends the work, and reaches the caller.
class Engine {
public:
    explicit Engine(const EngineOptions& options = {});
    Engine(Engine&& other) noexcept;
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    // For these two the game must not be over. With one thread, and limits in nodes or depth, the
    // same calls give the same answers on every machine.
    Analysis search(const Position& position, const SearchLimits& limits = {},
                    const SearchOptions& options = {});

    // Whether the side to move wins by an unbroken sequence of threats, against every defence.
    Proof prove(const Position& position, const SearchLimits& limits = {},
                Threats threats = Threats::FoursAndThrees);

    // Drops what earlier searches have left in the hash table.
    void forget();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace v1
}  // namespace pentad
