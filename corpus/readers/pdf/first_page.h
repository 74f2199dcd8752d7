#pragma once

#include "corpus/readers/pdf/running_text.h"
#include "corpus/record/record.h"

namespace citedex {

/// Extracts the work's title, authors, year, own DOI or arXiv id, and thesis type from the first page. Skips
/// a cover sheet.
Record describe_first_page(const PdfWords& document, std::span<const PdfLine> lines,
                           const LineJoiner& joiner);

}  // namespace citedex
