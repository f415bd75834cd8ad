// The routes as WebAssembly, for worker.js.
#include "tools/serve/routes.h"

namespace {

using namespace pentad;

// As in transport.js.
enum class Kind { Answer, AnswerIfHurried };

board::Desk& theDesk() {
    static board::Desk desk{Thinker(gomoku::Weights::builtIn())};
    return desk;
}

}  // namespace

extern "C" void runRoute(const char* name, const char* request,
                         void (*post)(Kind kind, const char* line)) {
    const auto poster = [post](Kind kind) {
        return [=](const Json& line) { post(kind, toText(line).c_str()); };
    };
    try {
        const board::Route* route = board::routeNamed(name);
        if (route == nullptr)
            throw InputError("there is no such route");
        route->run({.request = parseJson(request),
                    .answer = poster(Kind::Answer),
                    .desk = route->work == board::Route::Work::Search ? &theDesk() : nullptr,
                    .answerIfHurried = poster(Kind::AnswerIfHurried)});
    } catch (const std::exception& error) {
        poster(Kind::Answer)({{"error", error.what()}});
    }
}
