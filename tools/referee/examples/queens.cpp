// An example solver for `pentad referee queens --solver`: plain backtracking.
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

bool complete(std::vector<int>& rows, int n, long& steps) {
    const int column = int(rows.size());
    for (int row = 0; column < n && row < n; ++row) {
        bool isFree = true;
        for (int other = 0; other < column; ++other)
            isFree &= rows[other] != row && std::abs(rows[other] - row) != column - other;
        if (!isFree)
            continue;
        ++steps;
        rows.push_back(row);
        if (complete(rows, n, steps))
            return true;
        rows.pop_back();
    }
    return column == n;
}

}  // namespace

int main() {
    std::string word;
    long seed = 0;
    long milliseconds = 0;
    for (int n = 0; std::cin >> word >> n >> seed >> milliseconds;) {
        std::vector<int> rows;
        long steps = 0;
        const bool isSolved = complete(rows, n, steps);
        std::cout << "STATS " << steps << (isSolved ? "\nROWS" : "\nUNSOLVABLE");
        for (const int row : rows)
            std::cout << ' ' << row;
        std::cout << '\n' << std::flush;
    }
}
