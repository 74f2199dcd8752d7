// A record as an item of CSL-JSON, for pandoc and Zotero.
#pragma once

#include "corpus/record/record.h"
#include "corpus/writers/common/json_writer.h"

namespace citedex {

/// Fields that CSL lacks, or would read differently, go under "custom" by their names in record.h.
void write_csl_item(JsonWriter& json, const Record& record);

}  // namespace citedex
