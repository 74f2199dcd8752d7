// The citations that a run of LaTeX wrote down: an .aux file for BibTeX, or a .bcf file for biber.
#pragma once

#include <filesystem>

#include "corpus/readers/latex/document.h"

namespace citedex {

struct LatexOutput {
  LatexDocument document;
  bool is_finished = false;  ///< The run reached the bibliography or the last page.
};

/// The .bib files are looked for in `source_folder`, beside `path` and above it. Throws Error.
LatexOutput read_latex_output(const std::filesystem::path& path, const std::filesystem::path& source_folder);

}  // namespace citedex
