#include "tools/match/adjudication.h"

#include <cstdint>
#include <cstdlib>

namespace pentad::match {

std::optional<records::Outcome> Adjudication::verdict(
    std::span<const client::Assessment> assessments) const {
    const int stones = int(assessments.size());
    const auto isAgreed = [&](int moves, auto holdsForBlack) {
        for (int ply = stones - 2 * moves; ply < stones; ++ply) {
            if (ply < 0 || (!assessments[ply].eval && !assessments[ply].mate))
                return false;
            const client::Assessment& said = assessments[ply];
            const int score = said.eval.value_or(said.mate > 0 ? INT32_MAX : -INT32_MAX);
            if (!holdsForBlack(ply % 2 == 0 ? score : -score))
                return false;
        }
        return true;
    };
    if (resignScore && isAgreed(resignMoves, [&](int score) { return score >= *resignScore; }))
        return records::Outcome::BlackWins;
    if (resignScore && isAgreed(resignMoves, [&](int score) { return score <= -*resignScore; }))
        return records::Outcome::WhiteWins;
    if (drawScore && stones >= drawAfter &&
        isAgreed(drawMoves, [&](int score) { return std::abs(score) <= *drawScore; }))
        return records::Outcome::Draw;
    return std::nullopt;
}

}  // namespace pentad::match
