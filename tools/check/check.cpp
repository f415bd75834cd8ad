#include "tools/check/check.h"

#include <fmt/core.h>

#include "protocol/client/process_family.h"
#include "tools/check/conformance.h"
#include "tools/common/json.h"

namespace pentad::conformance {

int check(const CheckOptions& options) {
    const client::StrayReaper reaper;
    Json results = Json::array();
    std::size_t failures = 0;
    bool starts = true;
    for (const Check& each : conformanceChecks()) {
        const auto failure = starts ? failureOf(each, options.command, options.tolerance)
                                    : "not tried, since START fails";
        if (results.empty())
            starts = !failure;
        failures += std::size_t(failure.has_value());
        results.push_back(
            {{"name", each.name}, {"passed", !failure}, {"detail", valueOrNull(failure)}});
        std::FILE* stream = options.json ? stderr : stdout;
        fmt::print(stream, "{}  {}{}\n", failure ? "FAIL" : "ok  ", each.name,
                   failure ? ": " + *failure : "");
        std::fflush(stream);
    }
    if (options.json)
        fmt::print("{}\n", toText(Json{{"checks", results}}));
    else
        fmt::print("\n{} of {} checks passed.\n", results.size() - failures, results.size());
    return failures == 0 ? 0 : 1;
}

}  // namespace pentad::conformance
