#pragma once

#include <cstddef>
#include <string>

#include "corpus/record/error.h"
#include "corpus/record/link_batch.h"
#include "corpus/record/record.h"

namespace citedex {

struct SourceFile {
  std::string name;     ///< As messages show it.
  std::string path;     ///< The same however the user spells it; "-" for standard input.
  std::string format;   ///< Its name in the table of formats.
  std::string version;  ///< For a file that is slow to read: what changes whenever its content does.
};

/// What a sink that only enriches has a use for. A reader may ask, to spare itself the rest of a large dump.
class Interests {
 public:
  virtual ~Interests() = default;

  /// These take clean text. They may say yes in vain.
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
  /// A link of no interest may come with neither end, only to be counted.
  virtual void add_link(Link link) = 0;
  virtual void add_links(const LinkBatch& batch) {
    batch.links.for_each([&](auto citing, auto cited) {
      add_link({{std::string(citing)}, {std::string(cited)}});
    });
  }

  /// Whether it has this version of the file already, which then counts as read.
  virtual bool keeps(const SourceFile& /*file*/) { return false; }

  /// Null if it has a use for everything.
  virtual const Interests* interests() { return nullptr; }
  /// A record that could not be read.
  virtual void skip(Diagnostic why) = 0;
  /// Something the user should know, though no record was lost.
  virtual void notice(Diagnostic what) = 0;
};

}  // namespace citedex
