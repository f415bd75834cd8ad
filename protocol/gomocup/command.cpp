#include "protocol/gomocup/command.h"

#include <fmt/core.h>

#include "protocol/basics/text.h"

namespace pentad::gomocup {
namespace {

using Lines = std::vector<std::string>;

struct CommandPrinter {
    Lines operator()(const Start& start) const {
        const auto [width, height] = start.size;
        return {width == height ? fmt::format("START {}", width)
                                : fmt::format("RECTSTART {},{}", width, height)};
    }
    Lines operator()(const SetBoard& board) const {
        Lines lines{board.wantsMove ? "BOARD" : "YXBOARD"};
        for (const Stone& stone : board.stones)
            lines.push_back(fmt::format("{},{}", toText(stone.cell), int(stone.owner)));
        lines.emplace_back("DONE");
        return lines;
    }
    Lines operator()(const Swap2Board& board) const { return block("SWAP2BOARD", board.stones); }
    Lines operator()(const Extension& extension) const {
        const std::string head(trimmed(extension.name + " " + extension.arguments));
        return extension.cells.empty() ? Lines{head} : block(head, extension.cells);
    }
    Lines operator()(const Info& info) const {
        return {oneLine(fmt::format("INFO {} {}", info.key, info.value))};
    }
    Lines operator()(const Turn& turn) const { return {"TURN " + toText(turn.cell)}; }
    Lines operator()(const TakeBack& back) const { return {"TAKEBACK " + toText(back.cell)}; }
    Lines operator()(const Play& play) const { return {"PLAY " + toText(play.cell)}; }
    Lines operator()(Restart /*command*/) const { return {"RESTART"}; }
    Lines operator()(Begin /*command*/) const { return {"BEGIN"}; }
    Lines operator()(About /*command*/) const { return {"ABOUT"}; }
    Lines operator()(End /*command*/) const { return {"END"}; }
    Lines operator()(Stop /*command*/) const { return {"YXSTOP"}; }
    Lines operator()(ShowForbidden /*command*/) const { return {"YXSHOWFORBID"}; }
    Lines operator()(const Malformed& /*command*/) const { return {}; }

    static Lines block(const std::string& head, const std::vector<Cell>& cells) {
        Lines lines{head};
        for (const Cell cell : cells)
            lines.push_back(toText(cell));
        lines.emplace_back("DONE");
        return lines;
    }
};

}  // namespace

SetBoard boardAfter(std::span<const Cell> moves) {
    SetBoard board;
    for (std::size_t i = 0; i < moves.size(); ++i)
        board.stones.push_back(
            {moves[i], (moves.size() - i) % 2 == 0 ? Owner::Brain : Owner::Opponent});
    return board;
}

bool wantsSearch(const Command& command) {
    if (const auto* board = std::get_if<SetBoard>(&command))
        return board->wantsMove;
    if (const auto* extension = std::get_if<Extension>(&command))
        return extension->wantsSearch;
    return std::holds_alternative<Begin>(command) || std::holds_alternative<Turn>(command) ||
           std::holds_alternative<Swap2Board>(command);
}

std::vector<std::string> toLines(const Command& command) {
    return std::visit(CommandPrinter(), command);
}

std::string toText(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

}  // namespace pentad::gomocup
