#pragma once

#include <vector>

#include "corpus/record/record.h"

namespace citedex {

/// ASCII's file separator, which stands between the texts of a record's PDFs.
inline constexpr char text_separator = '\x1C';

/// Merges cleaned records of one work, given oldest first, taking the best value of each field.
Record merge_records(std::vector<Record> records);

}  // namespace citedex
