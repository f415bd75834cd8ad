#pragma once

#include "brain/core/game_search.h"
#include "brain/table_size.h"
#include "protocol/basics/text.h"
#include "protocol/gomocup/brain.h"

namespace pentad {

// A textbook search has no plan for its time, so it gets an even share of a game clock.
inline Limits textbookLimits(const gomocup::Request& request) {
    const auto time = [now = request.time] {
        constexpr int kMovesToPlanFor = 20;
        constexpr Milliseconds kLeastShare{40};
        TimeControl control = now();
        if (control.left)
            control.turn =
                std::min(control.turn.value_or(Milliseconds::max()),
                         kLeastShare + *control.left / kMovesToPlanFor + control.increment);
        return control;
    };
    return {request.settings.maxDepth, request.settings.maxNodes, time, request.start};
}

// Lets a brain play by `INFO algorithm` and `INFO width` instead of by its own search.
class TextbookPlayer {
public:
    // Any name that is not an algorithm's means the brain's own search.
    void setOption(const gomocup::Info& info) {
        if (info.key == "algorithm")
            algorithm_ = algorithmNamed(lowerCase(info.value));
        else if (const auto width = parseInteger(info.value); width && info.key == "width")
            width_ = int(std::clamp<std::int64_t>(*width, 0, INT32_MAX));
    }

    bool isChosen() const { return algorithm_.has_value(); }

    template <SearchableGame Game>
    Cell chooseMove(const Game& game, const gomocup::Request& request, TranspositionTable& table) {
        table.clear();
        GameSearch search(game, {*algorithm_, width_, usableThreads(request.settings)}, table,
                          textbookLimits(request));
        search.think(game.movesLeft(), request.report);
        request.report(search.report());
        table.clear();
        return game.cellOf(search.choice().move);
    }

private:
    std::optional<Algorithm> algorithm_;
    int width_ = Method().width;
};

}  // namespace pentad
