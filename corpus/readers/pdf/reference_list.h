// Finds a paper's reference lists and splits them by their layout.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "corpus/readers/pdf/running_text.h"

namespace citedex {

struct PrintedReference {
  std::string text;  ///< Includes the label.
  std::size_t page = 0;
  int number = 0;  ///< The label, if it is a number.
};

/// The references of all lists. A thesis may have a list for each chapter.
std::vector<PrintedReference> find_references(std::span<const PdfLine> lines, const LineJoiner& joiner);

}  // namespace citedex
