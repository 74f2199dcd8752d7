// Follows a LaTeX source through its files and macros, without running TeX.
#pragma once

#include <filesystem>

#include "corpus/readers/latex/document.h"
#include "corpus/readers/latex/strays.h"

namespace citedex {

struct LatexSource {
  LatexDocument document;
  bool has_partial_output = false;  ///< The .aux file omits citations, as under \includeonly or multibib.
  /// Nearby files that do not appear to be included and have changed since LaTeX ran, with the keys that each
  /// cites.
  std::map<std::filesystem::path, CitedKeys> changed_strays;
};

/// Throws Error if `path` cannot be read, or
/// exceeds a limit.
LatexSource read_latex_source(const std::filesystem::path& path, const LastRun& last_run);

}  // namespace citedex
