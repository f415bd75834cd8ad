#pragma once

#include "brain/textbook_player.h"
#include "brain/tictactoe/game.h"

namespace pentad::tictactoe {

// Plays m,n,k games: perfectly where it can solve them in time, and by a depth-limited search
// elsewhere.
class TicTacToeBrain final : public gomocup::Brain {
public:
    gomocup::Identity identity() const override;
    void checkBoardSize(BoardSize size) const override;
    void setOption(const gomocup::Info& info) override;
    void forget() override { table_.clear(); }
    Cell chooseMove(const gomocup::Request& request) override;

private:
    Board boardOf(const gomocup::GameState& game) const;
    void fitTable(const gomocup::Request& request);
    Cell playAtLevel(const PlainGame& game, const gomocup::Request& request);
    std::optional<Choice> proveDraw(const InformedGame& game, Limits limits, std::int64_t& nodes);

    std::optional<int> winLength_;
    int level_ = kFullStrength;
    TextbookPlayer textbook_;
    std::size_t tableBytes_ = kMegabyte;
    TranspositionTable table_{tableBytes_};
    Random random_{std::uint64_t(SteadyClock::now().time_since_epoch().count())};
};

}  // namespace pentad::tictactoe
