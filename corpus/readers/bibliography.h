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
  GivenReference given;  ///< A reference without a key gets its line number as one.
  std::size_t line = 0;
  bool has_own_key = false;
  std::size_t page = 0;  ///< In a PDF, which has no lines.
  std::string file;      ///< Only where the entries come from several files.
  BibtexEntry syntax;    ///< Where it is in BibtexSource::text, if there is one.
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
  std::size_t gaps = 0;  ///< How many of `skipped` are no entry, but a place where some may have been missed.
  std::vector<Diagnostic> notices;
  std::optional<BibtexSource> bibtex;  ///< If the whole input is BibTeX, in one file or in a document's.
  bool may_be_prose = false;           ///< It is plain text, of which little looks like references.

  /// For a LaTeX document, whose `entries` are those that it cites.
  struct Usage {
    std::vector<std::string> files;    ///< Those that hold the entries.
    std::vector<std::string> missing;  ///< Keys that are cited and have no entry.
    std::vector<std::string> unused;
  };
  std::optional<Usage> usage;

  std::size_t unreadable() const { return skipped.size() - gaps; }
};

/// "text", for plain references, and the formats of `index`.
std::vector<std::string> bibliography_format_names();

/// Reads any format of `index`, plain references, or what a LaTeX document cites. "-" is standard input.
/// Throws Error if there are none, or more than the limits allow.
Bibliography read_bibliography(const std::string& path, const ReadOptions& options = {});

/// The files that read_bibliography() reads: `path`, or all of that folder, or all of that document.
std::vector<std::string> files_read_for(const std::string& path, const ReadOptions& options = {});

/// Reads a bibliography in memory, which is never unpacked or taken for a path. `name` is for messages.
Bibliography parse_bibliography(std::string_view bytes, const std::string& name,
                                const ReadOptions& options = {});

}  // namespace citedex
