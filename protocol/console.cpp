#include "protocol/console.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/basic_file_sink.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>

#include "protocol/yixin/session.h"

namespace pentad {
namespace {

using namespace gomocup;

// Some managers read stderr as protocol, so a log that fails must fail in silence.
spdlog::logger openLog() {
    spdlog::logger log("brain");
    log.set_error_handler([](const std::string& /*message*/) {});
    try {
        if (const char* path = std::getenv("PENTAD_LOG"); path != nullptr && *path != '\0')
            log.sinks().push_back(std::make_shared<spdlog::sinks::basic_file_sink_mt>(path));
    } catch (const spdlog::spdlog_ex&) {
        log.set_level(spdlog::level::off);
    }
    log.set_pattern("%Y-%m-%d %H:%M:%S.%e %P %v");
    log.flush_on(spdlog::level::info);
    return log;
}

}  // namespace

void serveOnConsole(Brain& brain) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    spdlog::logger log = openLog();

    yixin::Session session(brain, [&](const Reply& reply) {
        const std::string line = toLine(reply);
        std::fputs((line + '\n').c_str(), stdout);  // One write: not every manager joins pieces.
        std::fflush(stdout);
        log.info("< {}", line);
    });
    session.serve(std::cin, [&](const Command& command) {
        for (const std::string& line : toLines(command))
            log.info("> {}", line);
    });
}

}  // namespace pentad
