#pragma once

#include "app/cli/terminal/output.h"
#include "search/searcher.h"

namespace citedex {

void print_duplicates(Output& output, const Duplicates& duplicates, Searcher& searcher);

/// CSV, with a row for each entry of a merged record and for each record of a likely pair.
void write_duplicates_sheet(Output& output, const Duplicates& duplicates, Searcher& searcher);

}  // namespace citedex
