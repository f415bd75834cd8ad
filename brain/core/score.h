#pragma once

#include <algorithm>
#include <optional>

namespace pentad {

// The worth of a position to the side to move. Scores near Win count the plies to a forced result.
enum class Score : int { Draw = 0, Win = 30'000, Infinite = 30'001 };

constexpr Score operator-(Score score) {
    return Score(-int(score));
}
constexpr Score operator+(Score left, Score right) {
    return Score(int(left) + int(right));
}
constexpr Score operator-(Score left, Score right) {
    return Score(int(left) - int(right));
}
constexpr Score operator*(int factor, Score score) {
    return Score(factor * int(score));
}

constexpr Score winIn(int plies) {
    return Score::Win - Score(plies);
}
constexpr Score lossIn(int plies) {
    return -winIn(plies);
}

constexpr Score kSlowestWin = winIn(1000);

constexpr bool isWin(Score score) {
    return score >= kSlowestWin;
}
constexpr bool isLoss(Score score) {
    return score <= -kSlowestWin;
}
constexpr bool isDecisive(Score score) {
    return isWin(score) || isLoss(score);
}

// Plies to the end of the game, negative when losing; nothing if the result is open.
constexpr std::optional<int> pliesToEnd(Score score) {
    if (isWin(score))
        return int(Score::Win - score);
    if (isLoss(score))
        return -int(Score::Win + score);
    return std::nullopt;
}

// The same result as seen from `plies` earlier in the game (or later, if negative).
constexpr Score delayed(Score score, int plies) {
    if (isWin(score))
        return score - Score(plies);
    return isLoss(score) ? score + Score(plies) : score;
}

// A pruned search can overlook what an earlier one has proved. The proof stands until a quicker
// one replaces it.
constexpr Score heldTo(std::optional<Score> proof, Score score) {
    if (!proof)
        return score;
    return isWin(*proof) ? std::max(score, *proof) : std::min(score, *proof);
}

// The scores that a search cares to tell apart lie strictly between alpha and beta.
struct Bounds {
    Score alpha = -Score::Infinite;
    Score beta = Score::Infinite;

    // Asks only whether the score is higher than `score`.
    static constexpr Bounds above(Score score) { return {score, score + Score(1)}; }

    // Wider than any result, however far away.
    static constexpr Bounds unknown() { return {-(2 * Score::Infinite), 2 * Score::Infinite}; }

    constexpr Bounds forOpponent() const { return {-beta, -alpha}; }
    constexpr bool isOpen() const { return beta - alpha > Score(1); }
};

}  // namespace pentad
