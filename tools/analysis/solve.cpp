#include "tools/analysis/solve.h"

#include "brain/gomoku/search/prover.h"
#include "protocol/records/notation.h"
#include "tools/analysis/position_argument.h"
#include "tools/common/proof_report.h"

namespace pentad::analysis {

int solve(const SolveOptions& options) {
    using namespace gomoku;
    const auto argument =
        PositionArgument::read(options.position, options.variant, options.encoding);
    const Limits limits = Limits::ofTime(options.time);
    const Proof proof =
        prove(argument.gomokuPosition(), limits,
              options.onlyFours ? Weapons::Fours : Weapons::FoursAndThrees, *options.weights);
    if (options.json) {
        Json json = toJson(proof);
        json["time_ms"] = timeSince(limits.start).count();
        fmt::print("{}\n", toText(json));
    } else {
        fmt::print("{} {} nodes, {} ms.\n{}\n", argument.drawing(), proof.nodes,
                   timeSince(limits.start).count(), summary(proof));
        if (!proof.line.empty())
            fmt::print("{}\n", toPos(proof.line, " "));
    }
    return 0;
}

}  // namespace pentad::analysis
