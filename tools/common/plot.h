#pragma once

#include <string>
#include <vector>

namespace pentad {

// One line, and any number of measurements with their errors.
struct Plot {
    struct Point {
        double x;
        double y;
    };
    struct Mark {
        Point at;
        double error;
        bool isFilled;
    };

    std::string title;
    std::string xLabel;
    std::string yLabel;
    std::vector<Point> line{};  // Not empty.
    std::vector<Mark> marks{};

    std::string toSvg() const;
};

}  // namespace pentad
