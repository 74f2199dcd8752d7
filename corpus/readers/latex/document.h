// What a LaTeX document cites, and where it takes its entries from.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/record/error.h"

namespace citedex {

struct LatexDocument {
  std::vector<std::string> cited;  ///< Each key once, in the order of the text.
  std::set<std::string> keys;      ///< The same keys, for looking up.
  bool cites_all = false;          ///< The document has \nocite{*}.
  bool uses_biblatex = false;      ///< With biblatex, keys are case-sensitive.
  /// The members of each \defbibentryset, by the set's key.
  std::multimap<std::string, std::string> set_members;
  std::vector<std::filesystem::path> parts;  ///< The main file, and all that it includes.
  /// The document's .bib files, and any of its parts that have a list of \bibitems.
  std::vector<std::filesystem::path> bibliographies;
  std::map<std::filesystem::path, std::string> embedded;  ///< The files written with filecontents.
  std::vector<Diagnostic> absent_bibliographies;
  std::vector<Diagnostic> gaps;  ///< Where citations may have been missed.
  std::vector<Diagnostic> notices;

  /// Adds the keys in a comma-separated list.
  void cite(std::string_view listed);
  void add_bibliography(const std::filesystem::path& path);
  void add_remark(std::vector<Diagnostic>& list, const std::filesystem::path& file, std::string message);
};

/// Whether the name ends in .tex, .ltx, .aux or .bcf.
bool is_latex_document(const std::filesystem::path& path);

/// Whether the name ends in .aux or .bcf.
bool is_latex_output(const std::filesystem::path& path);

/// Takes the citations from LaTeX's .aux or .bcf file if that is current, and otherwise from the source.
/// Throws Error if `path` cannot be read, or exceeds a limit.
LatexDocument read_latex_document(const std::filesystem::path& path);

}  // namespace citedex
