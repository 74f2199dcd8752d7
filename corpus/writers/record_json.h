// Writes a record as JSON, which readers/json/jsonl.h reads back without loss.
#pragma once

#include "corpus/record/record.h"
#include "corpus/writers/common/json_writer.h"

namespace citedex {

/// Writes the members without the braces, so that a caller can add its own. Empty fields are left out.
void write_record_members(JsonWriter& json, const Record& record);

void write_record(JsonWriter& json, const Record& record);

}  // namespace citedex
