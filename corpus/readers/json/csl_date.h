// Parses CSL-JSON dates. This header includes simdjson.
#pragma once

#include <string>

#include "corpus/readers/common/json.h"
#include "corpus/record/record.h"

namespace citedex {

/// "2021-05-04", as far as "date-parts" goes, or else the date's text.
std::string csl_date_text(const JsonValue& date);

/// Takes year, month and day from "date-parts", or else from the date as text.
void read_csl_date(Record& record, const JsonValue& date);

}  // namespace citedex
