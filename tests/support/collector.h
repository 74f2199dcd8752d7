#pragma once

#include <utility>
#include <vector>

#include "corpus/input/input.h"
#include "corpus/sink.h"

namespace citedex::testing {

/// Keeps all that a reader gives.
struct Collector : Sink {
  std::vector<SourceFile> files;
  std::vector<Record> records;
  std::vector<PersonEntry> people;
  std::vector<Link> links;
  std::vector<Diagnostic> skipped;
  std::vector<Diagnostic> notices;

  void begin_file(const SourceFile& file) override { files.push_back(file); }
  void add_record(Record record, std::size_t /*line*/) override { records.push_back(std::move(record)); }
  void add_person(PersonEntry person) override { people.push_back(std::move(person)); }
  void add_link(Link link) override { links.push_back(std::move(link)); }
  void skip(Diagnostic why) override { skipped.push_back(std::move(why)); }
  void notice(Diagnostic what) override { notices.push_back(std::move(what)); }
};

/// Runs a reader over `text` as the file "test", in pieces so small that every boundary is crossed.
inline Collector read_text(void (*read)(Input&, Sink&), std::string_view text, std::size_t piece = 7) {
  Input input("test", [&] {
    const auto next = text.substr(0, piece);
    text.remove_prefix(next.size());
    return next;
  });
  Collector collector;
  read(input, collector);
  return collector;
}

}  // namespace citedex::testing
