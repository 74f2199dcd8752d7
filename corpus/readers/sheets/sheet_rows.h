// The cells in a workbook's XML, as text.
#pragma once

#include <functional>
#include <string>
#include <vector>
#include "corpus/readers/sheets/table_rows.h"
#include "corpus/record/sink.h"

namespace citedex {

std::vector<std::string> read_shared_strings(Input& xml, Sink& sink);

/// Calls `take` for each non-empty row, without trailing empty cells. The row's `line` is its number in the
/// sheet. A formula gives its stored result, and a date its count of days.
void read_sheet_rows(Input& xml, const std::vector<std::string>& shared_strings, Sink& sink,
                     const std::function<void(TableRow&)>& take);

/// Gives the rows of a workbook's visible sheets, each with its sheet's number from 0. Throws Error for
/// another kind of document.
void read_workbook_rows(Input& bytes, Sink& sink,
                        const std::function<void(std::size_t sheet, TableRow&)>& take);

}  // namespace citedex
