#include "tools/common/plot.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <cmath>

namespace pentad {
namespace {

using boost::property_tree::xml_parser::encode_char_entities;

constexpr double kLeft = 80;
constexpr double kRight = 680;
constexpr double kTop = 50;
constexpr double kBottom = 350;

// Runs from one round number to another, and covers all its values.
class Axis {
public:
    Axis(const std::vector<double>& values, double start, double end) : start_(start), end_(end) {
        const auto [least, most] = std::ranges::minmax(values);
        const double span = most > least ? most - least : 1;
        step_ = std::pow(10, std::floor(std::log10(span / 5)));
        step_ *= span / step_ > 20 ? 5 : span / step_ > 8 ? 2 : 1;
        first_ = std::floor(least / step_);
        steps_ = std::max(int(std::ceil(most / step_) - first_), 1);
    }

    int steps() const { return steps_; }
    double tick(int number) const { return (first_ + number) * step_ + 0.0; }
    double operator()(double value) const {
        return std::lerp(start_, end_, (value / step_ - first_) / steps_);
    }

private:
    double start_;
    double end_;
    double step_;
    double first_;
    int steps_;
};

std::string segment(Plot::Point from, Plot::Point to, std::string_view colour) {
    return fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}"/>)"
                       "\n",
                       from.x, from.y, to.x, to.y, colour);
}

std::string label(Plot::Point at, const std::string& text, std::string_view attributes = "") {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" {}>{}</text>)"
                       "\n",
                       at.x, at.y, attributes, encode_char_entities(text));
}

std::string grid(const Axis& across, const Axis& up) {
    std::string svg;
    for (int number = 0; number <= across.steps(); ++number) {
        const double x = across(across.tick(number));
        svg += segment({x, kTop}, {x, kBottom}, "#ddd") +
               label({x, kBottom + 20}, fmt::format("{:.9g}", across.tick(number)));
    }
    for (int number = 0; number <= up.steps(); ++number) {
        const double y = up(up.tick(number));
        svg += segment({kLeft, y}, {kRight, y}, "#ddd") +
               label({kLeft - 8, y + 4}, fmt::format("{:.9g}", up.tick(number)),
                     R"(text-anchor="end")");
    }
    return svg;
}

}  // namespace

std::string Plot::toSvg() const {
    std::vector<double> xs;
    std::vector<double> ys;
    for (const auto [x, y] : line) {
        xs.push_back(x);
        ys.push_back(y);
    }
    for (const Mark& mark : marks)
        ys.insert(ys.end(), {mark.at.y - mark.error, mark.at.y + mark.error});
    const Axis across(xs, kLeft, kRight);
    const Axis up(ys, kBottom, kTop);

    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 410" )"
                      R"(font-family="sans-serif" font-size="13" text-anchor="middle">)"
                      "\n"
                      R"(<rect width="720" height="410" fill="white"/>)"
                      "\n";
    svg += grid(across, up) + label({(kLeft + kRight) / 2, 30}, title, R"(font-size="17")") +
           label({(kLeft + kRight) / 2, kBottom + 45}, xLabel) +
           label({-(kTop + kBottom) / 2, 22}, yLabel, R"x(transform="rotate(-90)")x");
    svg += R"(<polyline fill="none" stroke="#1a66b3" stroke-width="2" points=")";
    for (const auto [x, y] : line)
        svg += fmt::format("{:.1f},{:.1f} ", across(x), up(y));
    svg += "\"/>\n";
    for (const auto& [at, error, isFilled] : marks)
        svg += segment({across(at.x), up(at.y - error)}, {across(at.x), up(at.y + error)}, "#333") +
               fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4" stroke="#333" fill="{}"/>)"
                           "\n",
                           across(at.x), up(at.y), isFilled ? "#333" : "white");
    return svg + "</svg>\n";
}

}  // namespace pentad
