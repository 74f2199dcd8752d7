// Reads the references to be checked, from a file or a pasted text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/readers/bibtex/parser/syntax.h"
#include "corpus/readers/read.h"
#include "corpus/record/error.h"
#include "corpus/record/given_reference.h"

namespace citedex {

struct BibliographyEntry {
  GivenReference given;  ///< A reference without a key uses its line number as the key.
  std::size_t line = 0;
  bool has_own_key = false;
  std::size_t page = 0;  ///< Set instead of `line` for a PDF.
  std::string file;      ///< Only where the entries come from several files.
  BibtexEntry syntax;    ///< The entry's position in BibtexSource::text, if that exists.
};

/// What is needed to write a BibTeX file back byte for byte.
struct BibtexSource {
  std::string byte_order_mark;
  std::string encoding;
  std::string text;  ///< In UTF-8.
};

struct Bibliography {
  std::string name;                        ///< For messages.
  std::vector<BibliographyEntry> entries;  ///< In the file's order.
  std::vector<Diagnostic> skipped;         ///< Entries that could not be read, and then the `gaps`.
  /// How many of `skipped` are not entries, but places where entries may have been missed.
  std::size_t gaps = 0;
  std::vector<Diagnostic> notices;
  /// Set if the input is one BibTeX file, or a LaTeX document's .bib files.
  std::optional<BibtexSource> bibtex;
  bool may_be_prose = false;  ///< The input is plain text, and little of it looks like references.

  /// Set for a LaTeX document, in which case `entries` holds only the cited entries.
  struct Usage {
    std::vector<std::string> files;    ///< The files that hold the entries.
    std::vector<std::string> missing;  ///< Keys that are cited and have no entry.
    std::vector<std::string> unused;
  };
  std::optional<Usage> usage;

  std::size_t unreadable() const { return skipped.size() - gaps; }
};

/// The input formats of `index`, plus "text" for plain references.
std::vector<std::string> bibliography_format_names();

/// Reads any input format of `index`, plain references, or the entries that a LaTeX document cites. "-" is
/// standard input. Throws Error if there are no references, or more than the limits allow.
Bibliography read_bibliography(const std::string& path, const ReadOptions& options = {});

/// The files that read_bibliography() reads: `path` itself, the files in that folder, or the parts of that
/// LaTeX document.
std::vector<std::string> files_read_for(const std::string& path, const ReadOptions& options = {});

/// Reads a bibliography from memory. The bytes are never unpacked or treated as a path. `name` is for
/// messages.
Bibliography parse_bibliography(std::string_view bytes, const std::string& name,
                                const ReadOptions& options = {});

}  // namespace citedex
