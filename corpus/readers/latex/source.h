// Follows a LaTeX source through its files and macros, without running TeX.
#pragma once

#include <filesystem>

#include "corpus/readers/latex/document.h"
#include "corpus/readers/latex/strays.h"

namespace citedex {

struct LatexSource {
  LatexDocument document;
  bool has_partial_output = false;  ///< Its .aux leaves citations out, as under \includeonly or multibib.
  /// The files nearby that it was not seen to include and that have changed, with the keys that each cites.
  std::map<std::filesystem::path, CitedKeys> changed_strays;
};

/// Throws Error if `path` cannot be read, or
/// exceeds a limit.
LatexSource read_latex_source(const std::filesystem::path& path, const LastRun& last_run);

}  // namespace citedex
