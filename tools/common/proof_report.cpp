#include "tools/common/proof_report.h"

#include <fmt/format.h>

#include <array>

namespace pentad {
namespace {

std::string_view threatsName(Threats threats) {
    return threats == Threats::Fours ? "fours" : "fours and threes";
}

std::vector<std::string> namesOf(const std::vector<Point>& line) {
    std::vector<std::string> names;
    std::ranges::transform(line, std::back_inserter(names), &Point::name);
    return names;
}

}  // namespace

pentad::Position libraryPositionOf(const Situation& situation) {
    const BoardSize size = situation.variant.size();
    pentad::Position position(pentad::Rule(situation.variant.rule()), size.width, size.height);
    std::array<std::vector<Point>, 2> stones;
    for (const auto& [cell, side] : situation.start.stones)
        stones[int(side)].push_back({cell.x, cell.y});
    position.setUp(stones[0], stones[1], pentad::Side(situation.start.toMove));
    for (const Cell move : situation.moves)
        position.play(Point{move.x, move.y});
    return position;
}

std::string summary(const pentad::Proof& proof) {
    using Verdict = pentad::Proof::Verdict;
    if (proof.verdict == Verdict::Win)
        return fmt::format("A win by {}, in {} plies against the longest defence.\n{}",
                           threatsName(proof.threats), proof.line.size(),
                           fmt::join(namesOf(proof.line), " "));
    if (proof.verdict == Verdict::None)
        return fmt::format("There is no win by {} alone.", threatsName(proof.threats));
    return fmt::format("No win by {} was found before time or memory ran out.",
                       threatsName(proof.threats));
}

Json proofToJson(const pentad::Proof& proof) {
    constexpr std::array kResults{"win", "none", "unknown"};
    return {{"result", kResults[int(proof.verdict)]},
            {"line", namesOf(proof.line)},
            {"by", threatsName(proof.threats)},
            {"nodes", proof.nodes}};
}

}  // namespace pentad
