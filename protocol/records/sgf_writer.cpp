#include "protocol/basics/text.h"
#include "protocol/records/sgf.h"
#include "protocol/records/sgf_properties.h"

namespace pentad::records {
namespace {

class Writer {
public:
    explicit Writer(const GameRecord& game) : game_(game) {}

    std::string write() {
        const int count = int(game_.nodes.size());
        std::vector<int> child(count, 0);
        std::vector<int> sibling(count, 0);
        for (int node = count - 1; node > 0; --node)
            sibling[node] = std::exchange(child[game_.nodes[node].parent], node);

        writeDetails();
        writeNode(game_.nodes[0]);
        text_ += '\n';
        std::vector<int> forks;  // For each open variation, the one that follows it, or 0.
        for (int node = child[0]; node != 0;) {
            if (child[game_.nodes[node].parent] != node || sibling[node] != 0) {
                text_ += text_.ends_with('\n') ? "(" : "\n(";
                forks.push_back(sibling[node]);
            }
            text_ += ';';
            writeNode(game_.nodes[node]);
            for (node = child[node]; node == 0 && !forks.empty(); forks.pop_back()) {
                text_ += ')';
                node = forks.back();
            }
        }
        return std::move(text_ += ")\n");
    }

private:
    void writeDetails() {
        constexpr std::array kResults{"B+", "W+", "0"};
        const auto [width, height] = game_.size;
        text_ = game_.nodes[0].property("GM") == nullptr ? "(;FF[4]GM[4]" : "(;FF[4]";
        add("CA", "UTF-8");
        add("AP", "Pentad:" PENTAD_VERSION);
        add("SZ", width == height ? std::to_string(width) : fmt::format("{}:{}", width, height));
        addUnlessEmpty("RU", oneLine(game_.rule));
        addUnlessEmpty("PB", oneLine(game_.black));
        addUnlessEmpty("PW", oneLine(game_.white));
        if (outcomeOf(game_.result) == game_.outcome)
            addUnlessEmpty("RE", oneLine(game_.result));
        else if (game_.outcome)
            add("RE", kResults[int(*game_.outcome)]);
        addUnlessEmpty("GC", game_.ending);
    }

    void writeNode(const Node& node) {
        lastName_ = {};
        for (std::size_t kind = 0; kind < kSetUpProperties.size(); ++kind)
            for (const auto& [cell, side] : node.setUp)
                if ((side ? std::size_t(*side) : 2) == kind)
                    add(kSetUpProperties[kind], pointOf(cell));
        if (node.toMove)
            add("PL", kMoveProperties[int(*node.toMove)]);
        if (node.move)
            add(kMoveProperties[int(node.move->side)],
                node.move->cell ? pointOf(*node.move->cell) : "");
        if (node.time.count() > 0)
            add(kTimeProperty, std::to_string(node.time.count()));
        for (std::size_t kind = 0; kind < kMarkProperties.size(); ++kind)
            for (const Mark& mark : node.marks)
                if (mark.kind == Mark::Kind(kind))
                    add(kMarkProperties[kind],
                        pointOf(mark.cell) + (kind == 0 ? ":" + mark.text : ""));
        addUnlessEmpty("C", node.comment);
        for (const auto& [name, values] : node.properties) {
            lastName_ = {};
            for (const std::string& value : values)
                add(name, value);
        }
    }

    std::string pointOf(Cell cell) const {
        return {char('a' + cell.x), char('a' + game_.size.height - 1 - cell.y)};
    }

    void add(std::string_view name, std::string_view value) {
        text_.append(std::exchange(lastName_, name) == name ? "" : name).append("[");
        for (const char letter : value) {
            if (letter == ']' || letter == '\\')
                text_ += '\\';
            text_ += letter == '\0' ? ' ' : letter;
        }
        text_ += ']';
    }

    void addUnlessEmpty(std::string_view name, std::string_view value) {
        if (!value.empty())
            add(name, value);
    }

    const GameRecord& game_;
    std::string text_;
    std::string_view lastName_;
};

}  // namespace

std::string toSgf(const GameRecord& game) {
    return Writer(game).write();
}

}  // namespace pentad::records
