// Lists of records in the formats that other programs read.
#pragma once

#include <span>

#include "app/cli/terminal/output.h"
#include "corpus/writers/export_formats.h"
#include "search/searcher.h"

namespace citedex {

/// Streams: one record is held at a time.
void export_records(Output& output, const ExportFormat& format, std::span<const Hit> hits,
                    Searcher& searcher);

}  // namespace citedex
