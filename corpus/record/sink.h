#pragma once

#include <cstddef>
#include <string>

#include "corpus/record/error.h"
#include "corpus/record/link_batch.h"
#include "corpus/record/record.h"

namespace citedex {

struct SourceFile {
  std::string name;     ///< The name that messages show.
  std::string path;     ///< The canonical path; "-" for standard input.
  std::string format;   ///< Its name in the table of formats.
  std::string version;  ///< Changes whenever the content does. Set for files that are slow to read.
};

/// The works that an enriching sink needs. A reader may consult this to skip the rest of a large dump.
class WantedWorks {
 public:
  virtual ~WantedWorks() = default;

  /// Both take cleaned text, and may return false positives.
  virtual bool has_identifier(std::string_view identifier) const = 0;
  virtual bool has_title(std::string_view title) const = 0;
};

/// Takes what readers find, in the order of the input and from one thread at a time.
/// Records arrive as the source spells them: clean() comes after.
class Sink {
 public:
  virtual ~Sink() = default;

  virtual void begin_file(const SourceFile& file) = 0;
  virtual void add_record(Record&& record, std::size_t line) = 0;
  virtual void add_person(PersonEntry person) = 0;
  virtual void add_stream(StreamEntry stream) = 0;
  /// A link of no interest may be passed with both ends empty, only to be counted.
  virtual void add_link(Link link) = 0;
  virtual void add_links(const LinkBatch& batch) {
    batch.links.for_each([&](auto citing, auto cited) {
      add_link({{std::string(citing)}, {std::string(cited)}});
    });
  }

  /// Whether the sink already has this version of the file, which is then not read again.
  virtual bool keeps(const SourceFile& /*file*/) { return false; }

  /// Null if the sink needs everything.
  virtual const WantedWorks* interests() { return nullptr; }
  /// A record that could not be read.
  virtual void skip(Diagnostic why) = 0;
  /// Something the user should know, though no record was lost.
  virtual void notice(Diagnostic what) = 0;
};

}  // namespace citedex
