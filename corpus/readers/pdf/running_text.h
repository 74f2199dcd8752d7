#pragma once

#include <span>
#include <string>

#include "corpus/readers/lists/line_joiner.h"
#include "corpus/readers/pdf/layout.h"

namespace citedex {

/// The document's text without running heads, feet and page numbers. A form feed separates the pages.
std::string running_text(std::span<const PdfLine> lines, const LineJoiner& joiner);

}  // namespace citedex
