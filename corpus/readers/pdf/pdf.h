// Reads a paper from its PDF. Safe to call from any thread.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "corpus/input/input.h"
#include "corpus/readers/pdf/reference_list.h"
#include "corpus/record/sink.h"

namespace citedex {

inline constexpr std::string_view pdf_format = "pdf";

struct Paper {
  Record record;  ///< With its text and references.
  std::vector<PrintedReference> references;
};

/// Stops just past the limit on a PDF's size.
std::string read_pdf_bytes(Input& input);

/// Throws NoBibliography, as read_pdf_words() does.
Paper read_paper(const std::string& name, std::string_view bytes);

void read_pdf(Input& input, Sink& sink);

}  // namespace citedex
