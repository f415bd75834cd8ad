#include "tools/analysis/annotation.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "protocol/basics/cell_names.h"

namespace pentad::analysis {
namespace {

using records::Node;

// The end of a long line is seldom right, unless it is forced.
constexpr std::size_t kLongestSuggestion = 9;

std::string commentOn(const Verdict& verdict) {
    std::string text = fmt::format("Black's chances: {:.0f}%.", 100 * verdict.blacksChanceAfter);
    const std::string best = cellName(verdict.bestLine.front());
    if (verdict.mistake != Remark::Mistake::None)
        text += fmt::format(
            " {}; with {} they are {:.0f}%.",
            verdict.mistake == Remark::Mistake::Deciding ? "This loses the game" : "A mistake",
            best, 100 * verdict.blacksChance);
    if (verdict.missedWin)
        text += fmt::format(" {} wins by force in {} {}.", best, *verdict.missedWin,
                            verdict.missedWin == 1 ? "ply" : "plies");
    return text;
}

void addBetterLine(records::GameRecord& record, int played, const Verdict& verdict) {
    const Node original = record.nodes[played];
    const std::size_t length = verdict.missedWin
                                   ? verdict.bestLine.size()
                                   : std::min(verdict.bestLine.size(), kLongestSuggestion);
    record.nodes.push_back({.parent = original.parent,
                            .move = records::Move{original.move->side, verdict.bestLine.front()},
                            .comment = verdict.missedWin ? "A forced win." : "The better line.",
                            .setUp = original.setUp,
                            .toMove = original.toMove});
    for (std::size_t ply = 1; ply < length; ++ply)
        record.nodes.push_back(
            {.parent = int(record.nodes.size()) - 1,
             .move = records::Move{sideAfter(original.move->side, ply), verdict.bestLine[ply]}});
}

}  // namespace

void annotate(records::GameRecord& record, const Situation& game,
              const std::vector<Verdict>& verdicts) {
    std::vector<int> moveNodes = record.mainLine();
    std::erase_if(moveNodes, [&](int node) { return !record.nodes[node].move; });
    moveNodes.erase(moveNodes.begin(), moveNodes.end() - std::ssize(game.moves));

    for (const Verdict& verdict : verdicts) {
        Node& node = record.nodes[moveNodes[verdict.ply]];
        node.comment += (node.comment.empty() ? "" : "\n") + commentOn(verdict);
        const bool isMistake = verdict.mistake != Remark::Mistake::None;
        // SGF allows a move one of these marks.
        if (isMistake && std::ranges::none_of(std::array{"BM", "DO", "IT", "TE"},
                                              [&](auto name) { return node.property(name); }))
            node.properties.push_back({"BM", {std::to_string(int(verdict.mistake))}});
        if (isMistake || verdict.missedWin)
            addBetterLine(record, moveNodes[verdict.ply], verdict);
    }
}

}  // namespace pentad::analysis
