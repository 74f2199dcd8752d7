// Reads records from the paths that a user names.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "corpus/record/sink.h"

namespace citedex {

class BibtexRun;

struct ReadOptions {
  std::string format;    ///< If empty, each file's format is detected from its content.
  std::string encoding;  ///< If empty: the byte-order mark, else the XML declaration, else UTF-8.
  /// Called periodically with the bytes read so far and the total, which is 0 for a pipe.
  std::function<void(std::uint64_t done, std::uint64_t total)> on_progress;
  bool skims_graphs = false;  ///< In an archive of citations, read only the OMIDs from dblp's RDF.
  unsigned threads = 1;
  /// Supplies the @strings and crossref parents of other files to a file that is read on its own.
  std::shared_ptr<const BibtexRun> shared_bibtex_definitions;
};

/// Collects the @strings and crossref parents of the .bib files among `paths`. Null unless there are several.
std::shared_ptr<const BibtexRun> bibtex_lender_of(const std::vector<std::string>& paths,
                                                  const std::string& encoding);

/// Streams files, folders, archives and standard input ("-") into `sink`. Throws Error, naming the file and
/// the cause, for an input that is missing, unreadable, truncated, without records or of no known format. In
/// a folder or an archive, a file that is not a bibliography is skipped with a notice. Returns the paths of
/// all archive members, whether they were read or not.
std::vector<std::string> read_paths(const std::vector<std::string>& paths, const ReadOptions& options,
                                    Sink& sink);

}  // namespace citedex
