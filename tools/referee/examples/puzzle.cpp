// An example solver for `pentad referee puzzle --solver`: breadth-first search, for small boards.
#include <iostream>
#include <map>
#include <queue>
#include <string>

namespace {

// A board is a string with one character for each tile.
std::string readBoard(int cells) {
    std::string board;
    for (int tile = 0; int(board.size()) < cells && std::cin >> tile;)
        board += char(tile);
    return board;
}

void solve(int width, int height, const std::string& start, const std::string& goal) {
    std::map<std::string, std::string> pathTo{{start, ""}};
    std::queue<std::string> open({start});
    for (; !open.empty() && open.front() != goal; open.pop()) {
        const int blank = int(open.front().find('\0'));
        for (const char move : {'U', 'D', 'L', 'R'}) {
            const int x = blank % width + int(move == 'R') - int(move == 'L');
            const int y = blank / width + int(move == 'D') - int(move == 'U');
            if (x < 0 || x >= width || y < 0 || y >= height)
                continue;
            std::string next = open.front();
            std::swap(next[blank], next[y * width + x]);
            if (pathTo.emplace(next, pathTo[open.front()] + move).second)
                open.push(next);
        }
    }
    std::cout << "STATS " << pathTo.size() << '\n'
              << (open.empty() ? "UNSOLVABLE" : "MOVES " + pathTo[goal]) << '\n'
              << std::flush;
}

}  // namespace

int main() {
    std::string word;
    for (int width = 0, height = 0; std::cin >> word >> width >> height;) {
        const std::string start = readBoard(width * height);
        const std::string goal = readBoard(width * height);
        long milliseconds = 0;
        std::cin >> milliseconds;
        solve(width, height, start, goal);
    }
}
