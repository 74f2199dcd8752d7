// Converts one CSL-JSON item, for the formats that extend CSL. This header includes simdjson.
#pragma once

#include "corpus/readers/common/json.h"
#include "corpus/record/record.h"

namespace citedex {

Record record_from_csl(const JsonValue& item);

}  // namespace citedex
