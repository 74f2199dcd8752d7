// Lists of people, such as a committee: a name, id or ORCID a line, or a table as CSV or .xlsx.
#pragma once

#include <vector>

#include "corpus/input/input.h"
#include "corpus/record/listed_person.h"

namespace citedex {

/// Returns one person for each non-empty row, skipping a header, the rows above it and lines that start with
/// "#". `bytes` are a workbook, or text in UTF-8 or with a byte-order mark. Throws Error if a row cannot be
/// read, or if the list is empty.
std::vector<ListedPerson> read_people_list(Input& bytes);

}  // namespace citedex
