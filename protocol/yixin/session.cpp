#include "protocol/yixin/session.h"

#include <algorithm>
#include <array>
#include <thread>

#include "protocol/basics/input_error.h"
#include "protocol/basics/text.h"
#include "protocol/records/notation.h"

namespace pentad::yixin {
namespace {

using namespace gomocup;

constexpr int kRenjuInGui = 2;
constexpr int kRenju = 4;
constexpr int kLargestHashExponent = 24;  // Of a size in kilobytes.
constexpr int kMostLines = 1000;
constexpr int kLargestTarget = 5000;

// The first depths pass in a blink, and marking their moves would only flood the GUI.
constexpr Milliseconds kQuietStart{100};

constexpr Syntax kSearches{.wantsSearch = true};
constexpr Syntax kHasBlock{.hasBlock = true};

}  // namespace

const Session::Keyword* Session::findKeyword(std::string_view name) {
    static constexpr std::array kKeywords{
        Keyword{"yxshowinfo", &Session::showInfo},
        Keyword{"yxhashclear", &Session::clearHash},
        Keyword{"yxnbest", &Session::searchLines, kSearches},
        Keyword{"yxbalanceone", &Session::balanceOne, kSearches},
        Keyword{"yxbalancetwo", &Session::balanceTwo, kSearches},
        Keyword{"yxblock", &Session::block, kHasBlock},
        Keyword{"yxblockundo", &Session::unblock, kHasBlock},
        Keyword{"yxblockreset", &Session::unblockAll},
        Keyword{"yxswap2step1", &Session::proposeSwap2, kSearches},
        Keyword{"yxswap2step2", &Session::answerThreeStones, kSearches},
        Keyword{"yxswap2step3", &Session::answerFiveStones, kSearches},
    };
    const auto found = std::ranges::find(kKeywords, name, &Keyword::name);
    return found == kKeywords.end() ? nullptr : &*found;
}

Syntax Session::syntaxOf(std::string_view name) const {
    const Keyword* keyword = findKeyword(name);
    return keyword != nullptr ? keyword->syntax : Syntax();
}

void Session::execute(const Command& command) {
    if (!intercept(command))
        gomocup::Session::execute(command);
    if (isGui_ && settings().ruleBits == kRenjuInGui)
        settings().ruleBits = kRenju;
}

bool Session::intercept(const Command& command) {
    if (const auto* extension = std::get_if<Extension>(&command))
        return runExtension(*extension);
    isInUnknownBlock_ = false;

    // The GUI sends START before most moves, and says when it wants the table cleared.
    if (const auto* start = std::get_if<Start>(&command); start != nullptr && isGui_) {
        openBoard({start->size.height, start->size.width});
        return true;
    }
    if (const auto* info = std::get_if<Info>(&command)) {
        if (info->key == "show_detail")
            showsDetail_ = parseInteger(info->value) > 0;
        if (info->key == "pondering")
            ponders_ = parseInteger(info->value) > 0;
    }
    return false;
}

// Which of the GUI's many other commands carry a block is not known, so any of them may.
bool Session::runExtension(const Extension& command) {
    if (const Keyword* keyword = findKeyword(command.name)) {
        isInUnknownBlock_ = false;
        (this->*keyword->run)(command);
        return true;
    }
    const bool isSwallowed =
        isInUnknownBlock_ && (command.name == "done" || parseIntegers(command.name));
    isInUnknownBlock_ = isSwallowed ? command.name != "done" : command.name.starts_with("yx");
    return isSwallowed;
}

void Session::adjust(Request& request) {
    for (const Cell cell : blocked_)
        if (request.game.size().contains(cell))
            request.barredMoves.push_back(cell);
    request.report = [this, lines = request.lines](const SearchReport& each) {
        report(each, lines);
    };
    if (showsDetail_)
        request.watch = [this, start = request.start](RootEvent event, Cell cell) {
            if (event == RootEvent::Loses || timeSince(start) >= kQuietStart)
                show(event, cell);
        };
}

void Session::report(SearchReport report, int lines) {
    const Cell best = report.variation.front();
    if (isGui_)
        for (Cell& cell : report.variation)
            cell = {cell.y, game().size().width - 1 - cell.x};
    say((lines > 1 ? fmt::format("({}) ", report.rank) : "") + toText(report));
    if (!showsDetail_ || report.rank > 1)
        return;
    say("REALTIME REFRESH");
    show(RootEvent::Best, best);
    say(fmt::format("REALTIME VAL {}", report.eval));
    say("REALTIME PV " + toPos(report.variation, " "));
}

void Session::show(RootEvent event, Cell cell) {
    constexpr std::array kWords{"POS", "DONE", "LOSE", "BEST"};
    say(fmt::format("REALTIME {} {}", kWords[int(event)], toText(cell)));
}

// Thinking in the opponent's place fills the table for all of their likely moves.
void Session::afterMove() {
    if (ponders_ && !game().isFull())
        brain().chooseMove({game(), settings(), SteadyClock::now(),
                            [this] { return isIdle() ? TimeControl() : TimeControl::moveNow(); },
                            [](const SearchReport& /*report*/) {}});
}

void Session::showInfo(const Extension& /*command*/) {
    isGui_ = true;
    say(fmt::format("INFO MAX_THREAD_NUM {}", std::max(std::thread::hardware_concurrency(), 1U)));
    say(fmt::format("INFO MAX_HASH_SIZE {}", kLargestHashExponent));
}

void Session::clearHash(const Extension& /*command*/) {
    brain().forget();
}

void Session::searchLines(const Extension& command) {
    moveIn(game(), int(parseNumber(command.name, command.arguments, 1, kMostLines)));
}

void Session::balance(const Extension& command, int stones) {
    const auto target = std::clamp<std::int64_t>(parseInteger(command.arguments).value_or(0),
                                                 -kLargestTarget, kLargestTarget);
    if (int(game().stones().size()) + stones > game().size().area())
        throw InputError("the board is full");
    game().giveTurnToBrain();
    const std::vector<Cell> cells = brain().balance(requestFor(game()), int(target), stones);
    send(Moves{cells});
    for (const Cell cell : cells)
        game().place({cell, game().toMove()});
}

void Session::block(const Extension& command) {
    blocked_.insert(command.cells.begin(), command.cells.end());
}

void Session::unblock(const Extension& command) {
    for (const Cell cell : command.cells)
        blocked_.erase(cell);
}

void Session::unblockAll(const Extension& /*command*/) {
    blocked_.clear();
}

std::vector<Cell> Session::decideSwap2(std::size_t stones) {
    GameState position = stones == 0 ? GameState(game().size()) : game();
    if (position.stones().size() != stones)
        throw InputError("this Swap2 step needs {} stones, not {}", stones,
                         position.stones().size());
    position.giveTurnToBrain();
    return brain().decideSwap2(requestFor(position));
}

void Session::saySwap2Moves(int firstNumber, const std::vector<Cell>& cells) {
    for (const Cell cell : cells)
        say(fmt::format("SWAP2 MOVE{} {} {}", firstNumber++, cell.x, cell.y));
}

void Session::proposeSwap2(const Extension& /*command*/) {
    saySwap2Moves(1, decideSwap2(0));
}

void Session::answerThreeStones(const Extension& /*command*/) {
    if (const std::vector<Cell> cells = decideSwap2(3); cells.size() == 2)
        saySwap2Moves(4, cells);
    else
        say(cells.empty() ? "SWAP2 SWAP1 YES" : "SWAP2 SWAP1 NO");
}

void Session::answerFiveStones(const Extension& /*command*/) {
    say(decideSwap2(5).empty() ? "SWAP2 SWAP2 YES" : "SWAP2 SWAP2 NO");
}

}  // namespace pentad::yixin
