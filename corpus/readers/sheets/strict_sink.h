#pragma once

#include "corpus/record/sink.h"

namespace citedex {

/// A sink for tables that hold no records and must lose no row: a skipped row throws Error.
class StrictSink : public Sink {
 public:
  void begin_file(const SourceFile& /*file*/) override {}
  void add_record(Record&& /*record*/, std::size_t /*line*/) override {}
  void add_person(PersonEntry /*person*/) override {}
  void add_stream(StreamEntry /*stream*/) override {}
  void add_link(Link /*link*/) override {}
  void skip(Diagnostic why) override { throw Error(to_string(why)); }
  void notice(Diagnostic /*what*/) override {}
};

}  // namespace citedex
