// From the paths that a user names to records.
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
  std::string format;    ///< Empty: told by each file's content.
  std::string encoding;  ///< Empty: the byte-order mark, else the XML declaration, else UTF-8.
  /// Called now and then with the bytes read so far and in all (0 if a pipe hides that).
  std::function<void(std::uint64_t done, std::uint64_t total)> on_progress;
  bool skims_graphs = false;  ///< In an archive of citations, dblp's RDF gives its OMIDs and no records.
  unsigned threads = 1;
  /// For a file that is read on its own: where it finds the @strings and parents that it lacks.
  std::shared_ptr<const BibtexRun> bibtex_lender;
};

/// What the .bib files among `paths` lend each other. Null unless there are several.
std::shared_ptr<const BibtexRun> bibtex_lender_of(const std::vector<std::string>& paths,
                                                  const std::string& encoding);

/// Streams files, folders, archives and standard input ("-") into `sink`. Throws Error, naming the file and
/// the cause, for an input that is missing, unreadable, cut off, empty of records or of no known format.
/// In a folder or an archive, what is no bibliography is passed over with a notice.
/// Gives the paths of all that the archives hold, whether it was read or not.
std::vector<std::string> read_paths(const std::vector<std::string>& paths, const ReadOptions& options,
                                    Sink& sink);

}  // namespace citedex
