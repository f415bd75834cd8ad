// The brain of the tune preset, whose INFO keys include the numbers of tuning.h.
#include <fmt/core.h>

#include <cctype>

#include "brain/gomoku/gomoku_brain.h"
#include "brain/gomoku/search/tuning.h"  // The copy that cmake/Tunable.cmake has made.
#include "protocol/console.h"

namespace {

using namespace pentad;

// `kRazorBase` is `razor_base`.
std::string keyOf(std::string_view name) {
    std::string key;
    for (const unsigned char letter : name.substr(1))
        key += (std::isupper(letter) != 0 && !key.empty() ? "_" : "") +
               std::string(1, char(std::tolower(letter)));
    return key;
}

// Some numbers divide, and some bound others. Within this range all are safe.
struct Range {
    explicit Range(int builtIn) : start(builtIn), least(1), most(2 * builtIn) {}

    int start;
    int least;
    int most;
};

class TunableBrain final : public gomoku::GomokuBrain {
public:
    gomocup::Identity identity() const override {
        gomocup::Identity identity = GomokuBrain::identity();
        identity.version += "+tune";
        return identity;
    }

    void setOption(const gomocup::Info& info) override {
        GomokuBrain::setOption(info);
        gomoku::tuning::forEachNumber(
            [&]<typename Number>(const char* name, Number& number, int builtIn) {
                const Range range(builtIn);
                if (const auto value = parseInteger(info.value); value && info.key == keyOf(name))
                    number = Number(std::clamp<std::int64_t>(*value, range.least, range.most));
            });
    }
};

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "--parameters") {
        gomoku::tuning::forEachNumber([](const char* name, auto& /*number*/, int builtIn) {
            const Range range(builtIn);
            fmt::print("{}={},{},{}\n", keyOf(name), range.start, range.least, range.most);
        });
        return 0;
    }
    TunableBrain brain;
    serveOnConsole(brain);
}
