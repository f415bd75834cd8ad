#include "tools/common/rows.h"

#include <fmt/format.h>

#include <cmath>
#include <iomanip>
#include <sstream>

#include "protocol/basics/text.h"
#include "tools/common/table.h"

namespace pentad {
namespace {

std::string cellText(const Json& value) {
    if (value.is_null())
        return "";
    if (value.is_boolean())
        return value.get<bool>() ? "yes" : "no";
    if (value.is_number_float())
        return fmt::format("{}", value.get<double>());
    return value.is_string() ? oneLine(value.get<std::string>()) : toText(value);
}

std::string csvField(const Json& value) {
    std::string text = cellText(value);
    if (value.is_string() && trimmed(text).find_first_of("=+-@") == 0)
        text = fmt::format("'{}", text);
    if (text.find_first_of(",;\"") == std::string::npos)
        return text;
    return (std::ostringstream() << std::quoted(text, '"', '"')).str();
}

}  // namespace

std::string toTable(const Json& rows) {
    Table table(rows.size() + 1);
    for (const auto& column : rows.front().items()) {
        const auto isBlank = [&](const Json& row) {
            return cellText(row.at(column.key())).empty();
        };
        if (std::all_of(rows.begin(), rows.end(), isBlank))
            continue;
        table.front().push_back(column.key());
        for (std::size_t row = 0; row < rows.size(); ++row)
            table[row + 1].push_back(cellText(rows[row].at(column.key())));
    }
    return layOut(table);
}

std::string toCsv(const Json& rows) {
    std::vector<std::string> fields;
    for (const auto& column : rows.front().items())
        fields.push_back(column.key());
    std::string text = fmt::format("{}\n", fmt::join(fields, ","));
    for (const Json& row : rows) {
        std::transform(row.begin(), row.end(), fields.begin(), csvField);
        text += fmt::format("{}\n", fmt::join(fields, ","));
    }
    return text;
}

double rounded(double value, int decimals) {
    const double scale = std::pow(10, decimals);
    return std::round(value * scale) / scale + 0.0;  // The sum turns -0 into 0.
}

double millisecondsSince(TimePoint start) {
    return rounded(std::chrono::duration<double, std::milli>(SteadyClock::now() - start).count(),
                   3);
}

}  // namespace pentad
