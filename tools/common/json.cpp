#include "tools/common/json.h"

namespace pentad {

std::string toText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json parseJson(std::string_view text) {
    return Json::parse(text);
}

Json parseJsonOrDiscard(std::string_view text, const Json::parser_callback_t& watch) {
    return Json::parse(text, watch, false);
}

Json cellNames(std::span<const Cell> cells) {
    Json names = Json::array();
    for (const Cell cell : cells)
        names.push_back(cellName(cell));
    return names;
}

}  // namespace pentad
