#include "tools/match/arbiter.h"

#include <array>

#include "tools/common/game.h"

namespace pentad::match {
namespace {

using client::Fault;
using client::Forfeit;
using records::Outcome;

constexpr int kBlack = 0;
constexpr int kWhite = 1;

Outcome winFor(int color) {
    return color == kBlack ? Outcome::BlackWins : Outcome::WhiteWins;
}

// `eval +45 depth 18`
std::string commentOn(const client::Assessment& said) {
    std::string text;
    if (said.eval || said.mate)
        text = fmt::format("eval {} ", gomocup::evalText(said.eval.value_or(0), said.mate));
    if (said.depth)
        text += fmt::format("depth {}", *said.depth);
    return std::string(trimmed(text));
}

class Arbiter {
public:
    Arbiter(const MatchSettings& settings, std::array<Seat, 2> seats)
        : settings_(settings),
          seats_(std::move(seats)),
          game_(newGame(settings.variant)),
          record_{.size = settings.variant.size(), .rule = settings.variant.ruleCode()} {}

    GameResult run(const Fixture& fixture, const OnMove& onMove) {
        GameResult result{.index = fixture.index};
        try {
            for (const Cell move : fixture.opening)
                place(move, Milliseconds(0));
            result.openingLength = int(moves_.size());
            for (const int color : {kBlack, kWhite})
                call(color).beginGame(game_->announcements());
            if (settings_.swap2)
                playSwap2();
            while (!record_.outcome) {
                onMove(namedRecord());
                const auto answer = call(sideToMove()).move(moves_);
                place(answer.cells.front(), answer.time, answer.assessment);
                adjudicate();
            }
        } catch (const Forfeit& forfeit) {
            result.forfeit = forfeit.fault();
            record_.outcome = winFor(1 - called_);
            record_.ending =
                fmt::format("{} forfeits ({}): {}", called_ == kBlack ? "Black" : "White",
                            client::kFaultNames[int(forfeit.fault())], forfeit.what());
        }
        result.black = seats_[kBlack].engine;
        result.white = seats_[kWhite].engine;
        result.record = namedRecord();
        result.assessments = std::move(assessments_);
        result.blackTranscript = seats_[kBlack].player->takeTranscript();
        result.whiteTranscript = seats_[kWhite].player->takeTranscript();
        if (result.forfeit)
            seats_[called_].player->dismiss();
        onMove(result.record);
        return result;
    }

private:
    int sideToMove() const { return int(moves_.size() % 2); }

    // Whatever goes wrong from here on is this player's fault.
    Player& call(int color) {
        called_ = color;
        return *seats_[color].player;
    }

    const records::GameRecord& namedRecord() {
        record_.black = seats_[kBlack].name;
        record_.white = seats_[kWhite].name;
        return record_;
    }

    void place(Cell cell, Milliseconds time, client::Assessment assessment = {}) {
        const int mover = sideToMove();
        const Ruling ruling = game_->play(cell);
        if (ruling.isIllegal())
            throw Forfeit(
                ruling.kind == Ruling::Kind::Forbidden ? Fault::ForbiddenMove : Fault::IllegalMove,
                ruling.reason);
        moves_.push_back(cell);
        record_.play(cell, time).comment = commentOn(assessment);
        assessments_.push_back(assessment);
        if (ruling.kind != Ruling::Kind::GoesOn) {
            record_.outcome = ruling.kind == Ruling::Kind::Wins ? winFor(mover) : Outcome::Draw;
            record_.ending = ruling.reason;
        } else if (int(moves_.size()) >= *settings_.maxMoves) {
            record_.outcome = Outcome::Draw;
            record_.ending = "move limit";
        }
    }

    void adjudicate() {
        if (record_.outcome)
            return;
        record_.outcome = settings_.adjudication.verdict(assessments_);
        if (record_.outcome)
            record_.ending = "adjudication";
    }

    // Returns how many stones the player put down; none means that it takes Black.
    std::size_t askSwap2(int color, std::size_t fewest, std::size_t most) {
        auto [cells, time, assessment] = call(color).decideSwap2(moves_);
        if (cells.size() < fewest || cells.size() > most)
            throw Forfeit(Fault::Protocol,
                          fmt::format("answered SWAP2BOARD of {} stones with {} cells",
                                      moves_.size(), cells.size()));
        for (const Cell cell : cells)
            place(cell, std::exchange(time, Milliseconds(0)));
        return cells.size();
    }

    // Whoever has to choose sits as White, and changes seats in order to take Black or to hand the
    // choice back with two more stones.
    void playSwap2() {
        askSwap2(kBlack, 3, 3);
        const std::size_t added = askSwap2(kWhite, 0, 2);
        if (added != 1)
            std::swap(seats_[kBlack], seats_[kWhite]);
        if (added == 2 && askSwap2(kWhite, 0, 1) == 0)
            std::swap(seats_[kBlack], seats_[kWhite]);
    }

    const MatchSettings& settings_;
    std::array<Seat, 2> seats_;
    std::unique_ptr<Game> game_;
    std::vector<Cell> moves_;
    records::GameRecord record_;
    std::vector<client::Assessment> assessments_;
    int called_ = kBlack;
};

}  // namespace

GameResult playGame(const MatchSettings& settings, const Fixture& fixture, Seat black, Seat white,
                    const OnMove& onMove) {
    return Arbiter(settings, {std::move(black), std::move(white)}).run(fixture, onMove);
}

}  // namespace pentad::match
