// A brain with known best settings: INFO height 70 and INFO share 0.25. It races to five along a
// row of its own, and the further off its settings are, the more often it wastes a move.
#include <cmath>
#include <iostream>
#include <map>

#include "brain/core/random.h"
#include "protocol/gomocup/command_reader.h"
#include "protocol/gomocup/reply.h"

int main() {
    using namespace pentad;
    using namespace pentad::gomocup;

    std::map<std::string, double> dials;
    Random random(1);
    int side = 0;
    int useful = 0;
    int wasted = 0;
    CommandReader reader(std::cin);
    for (auto command = reader.next(); command && !std::holds_alternative<End>(*command);
         command = reader.next()) {
        if (const auto* info = std::get_if<Info>(&*command)) {
            dials[info->key] = std::atof(info->value.c_str());
        } else if (wantsSearch(*command)) {
            side = useful + wasted > 0 ? side : int(!std::holds_alternative<Begin>(*command));
            const double miss = std::hypot((dials["height"] - 70) / 100, dials["share"] - 0.25);
            const bool wastes = wasted < 24 && random.fraction() < std::min(0.1 + miss, 0.9);
            std::cout << toText(wastes ? Cell{wasted % 8 * 2, 3 + wasted / 8 * 4 + 2 * side}
                                       : Cell{useful, side})
                      << std::endl;
            ++(wastes ? wasted : useful);
        } else {
            useful = wasted = 0;
            std::cout << toLine(std::holds_alternative<About>(*command) ? Reply(Identity{"Dial"})
                                                                        : Ok())
                      << std::endl;
        }
    }
}
