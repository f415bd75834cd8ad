#pragma once

#include <fmt/core.h>

#include <array>

#include "brain/gomoku/search/prover.h"
#include "tools/common/json.h"

namespace pentad {

inline std::string_view weaponsName(gomoku::Weapons weapons) {
    return weapons == gomoku::Weapons::Fours ? "fours" : "fours and threes";
}

inline std::string summary(const gomoku::Proof& proof) {
    using Result = gomoku::Proof::Result;
    if (proof.result == Result::Win)
        return fmt::format("A win by {}, in {} plies against the longest defence.",
                           weaponsName(proof.weapons), proof.line.size());
    if (proof.result == Result::None)
        return fmt::format("There is no win by {} alone.", weaponsName(proof.weapons));
    return fmt::format("No win by {} was found before time or memory ran out.",
                       weaponsName(proof.weapons));
}

inline Json toJson(const gomoku::Proof& proof) {
    constexpr std::array kResults{"win", "none", "unknown"};
    return {{"result", kResults[int(proof.result)]},
            {"line", cellNames(proof.line)},
            {"by", weaponsName(proof.weapons)},
            {"nodes", proof.nodes}};
}

}  // namespace pentad
