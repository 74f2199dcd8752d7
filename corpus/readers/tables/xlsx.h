// Excel's workbooks, with a work in each row.
#pragma once

#include "corpus/input/input.h"
#include "corpus/readers/sheets/workbook.h"
#include "corpus/record/sink.h"

namespace citedex {

/// Reads every sheet that has a title column. Throws NoBibliography if none has.
void read_workbook(const Workbook& book, const std::string& file, Sink& sink);

/// Whether the notice reports a sheet that was not read. Such a sheet may still hold entries that were
/// indexed earlier.
bool tells_of_unread_sheet(const Diagnostic& notice);

/// Unlike the other readers, this takes the file's bytes and not its text.
void read_xlsx(Input& bytes, Sink& sink);

}  // namespace citedex
