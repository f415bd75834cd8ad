#include "protocol/gomocup/session.h"

#include <thread>

#include "protocol/gomocup/command_reader.h"
#include "protocol/input_error.h"
#include "protocol/text.h"

namespace pentad::gomocup {

void Session::serve(std::istream& input, const Overhear& overhear) {
    std::thread reader([&] {
        CommandReader commands(input);
        while (auto command = commands.next()) {
            const bool isEnd = std::holds_alternative<End>(*command);
            if (overhear)
                overhear(*command);
            inbox_.push(std::move(*command));
            if (isEnd)
                break;
        }
        inbox_.close();
    });
    while (const auto command = inbox_.pop())
        execute(*command);
    reader.join();
}

void Session::execute(const Command& command) {
    try {
        std::visit([this](const auto& typed) { on(typed); }, command);
    } catch (const InputError& error) {
        send_(Error{error.what()});
    }
}

GameState& Session::game() {
    if (!game_)
        throw InputError("there is no board yet: send START first");
    return *game_;
}

void Session::on(const Start& start) {
    brain_.checkBoardSize(start.size);
    game_.emplace(start.size);
    settings_.resetGameClock();
    brain_.forget();
    send_(Ok());
}

void Session::on(Restart /*restart*/) {
    on(Start{game().size()});
}

void Session::on(Begin /*begin*/) {
    moveIn(game());
}

void Session::on(const Turn& turn) {
    GameState next = game();
    next.place({turn.cell, Owner::Opponent});
    moveIn(std::move(next));
}

void Session::on(const SetBoard& board) {
    GameState next = game();
    next.replace(board.stones);
    if (board.wantsMove)
        moveIn(std::move(next));
    else
        game_ = std::move(next);
}

void Session::on(const Swap2Board& /*board*/) {
    send_(Unknown{"command 'swap2board'"});
}

void Session::on(const TakeBack& takeBack) {
    game().lift(takeBack.cell);
    send_(Ok());
}

void Session::on(const Play& play) {
    game().place({play.cell, Owner::Brain});
    send_(Moves{{play.cell}});
}

void Session::on(const Info& info) {
    if (!settings_.apply(info))
        brain_.setOption(info);
}

void Session::on(About /*about*/) {
    send_(brain_.identity());
}

void Session::on(ShowForbidden /*show*/) {
    send_(Forbidden{brain_.forbiddenCells(game(), settings_)});
}

void Session::on(const Extension& extension) {
    send_(Unknown{"command " + excerpt(extension.name)});
}

void Session::on(const Malformed& malformed) {
    send_(Error{malformed.cause});
}

void Session::moveIn(GameState game) {
    if (game.isFull())
        throw InputError("the board is full");
    game.giveTurnToBrain();
    const Request request{game, settings_, SteadyClock::now(),
                          [this] { return inbox_.timeForSearch(settings_); },
                          [this](const SearchReport& report) {
                              if (!inbox_.hasEnd())
                                  send_(Message{toText(report)});
                          }};
    const Cell move = brain_.chooseMove(request);
    if (!inbox_.hasEnd())
        send_(Moves{{move}});
    settings_.chargeMove(timeSince(request.start));
    game.place({move, Owner::Brain});
    game_ = std::move(game);
}

}  // namespace pentad::gomocup
