// What cited-by, refs and related print around their hits.
#pragma once

#include <span>
#include <string>

#include "app/cli/terminal/output.h"
#include "corpus/record/record.h"
#include "indexer/store/format/summary.h"
#include "indexer/store/terms/fields.h"

namespace citedex {

/// "Works that cite Graph Sieves (2020)"
void print_origin(Output& output, Field direction, const Record& work);

/// Explains a list that is empty although no query or filter has narrowed it.
void print_no_links(Output& output, const IndexSummary& index);

/// Prints the references to works that the index lacks, if there are any.
void print_unresolved(Output& output, std::span<const std::string> references);

}  // namespace citedex
