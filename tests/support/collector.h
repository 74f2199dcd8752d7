#pragma once

#include <utility>
#include <vector>

#include "corpus/cleaning/clean.h"
#include "corpus/input/input.h"
#include "corpus/record/sink.h"
#include "tests/support/catch.h"

namespace citedex::testing {

/// Keeps all that a reader gives.
struct Collector : Sink {
  std::vector<SourceFile> files;
  std::vector<Record> records;
  std::vector<PersonEntry> people;
  std::vector<StreamEntry> streams;
  std::vector<Link> links;
  std::vector<Diagnostic> skipped;
  std::vector<Diagnostic> notices;

  void begin_file(const SourceFile& file) override { files.push_back(file); }
  void add_record(Record&& record, std::size_t /*line*/) override { records.push_back(std::move(record)); }
  void add_person(PersonEntry person) override { people.push_back(std::move(person)); }
  void add_stream(StreamEntry stream) override { streams.push_back(std::move(stream)); }
  void add_link(Link link) override { links.push_back(std::move(link)); }
  void skip(Diagnostic why) override { skipped.push_back(std::move(why)); }
  void notice(Diagnostic what) override { notices.push_back(std::move(what)); }
};

using Reader = void (*)(Input&, Sink&);

/// `text` as the file "test".
inline Input input_in_pieces(std::string_view text, std::size_t piece) {
  return {"test", [=]() mutable {
            const auto next = text.substr(0, piece);
            text.remove_prefix(next.size());
            return next;
          }};
}

/// Runs a reader over `text`, in pieces so small that every boundary is crossed.
inline Collector read_text(Reader read, std::string_view text, std::size_t piece = 7) {
  Input input = input_in_pieces(text, piece);
  Collector collector;
  read(input, collector);
  return collector;
}

/// The same, and then cleaned as for an index.
inline Collector read_cleaned(Reader read, std::string_view text) {
  Collector found = read_text(read, text);
  for (Record& record : found.records) clean(record);
  for (Link& link : found.links) clean(link);
  return found;
}

inline Record only_record(const Collector& found) {
  REQUIRE(found.skipped.empty());
  REQUIRE(found.records.size() == 1);
  return found.records.front();
}

}  // namespace citedex::testing
