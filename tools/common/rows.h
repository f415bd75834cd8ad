#pragma once

#include <string>

#include "protocol/basics/time_control.h"
#include "tools/common/json.h"

// Results as an array of JSON objects that all have the same keys, printed in other forms.
namespace pentad {

// A column that is empty throughout is left out.
std::string toTable(const Json& rows);

// Text that a spreadsheet would take for a formula is marked as text.
std::string toCsv(const Json& rows);

double rounded(double value, int decimals);
double millisecondsSince(TimePoint start);

}  // namespace pentad
