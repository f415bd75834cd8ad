// An example agent for `pentad referee wumpus --solver`: it walks along the bottom row for as long
// as it senses no danger, and then goes home.
#include <deque>
#include <iostream>
#include <sstream>
#include <string>

int main() {
    int steps = 0;
    std::deque<std::string> wayHome;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string word;
        bool stench = false;
        bool breeze = false;
        bool glitter = false;
        bool bump = false;
        words >> word >> stench >> breeze >> glitter >> bump;
        if (word != "PERCEPT") {  // CAVE or END.
            steps = 0;
            continue;
        }
        if (wayHome.empty() && (stench || breeze || glitter || bump)) {
            wayHome.assign(steps - int(bump), "FORWARD");
            wayHome.insert(wayHome.begin(), {"GRAB", "LEFT", "LEFT"});
            wayHome.emplace_back("CLIMB");
        }
        if (wayHome.empty()) {
            wayHome.emplace_back("FORWARD");
            ++steps;
        }
        std::cout << wayHome.front() << '\n' << std::flush;
        wayHome.pop_front();
    }
}
