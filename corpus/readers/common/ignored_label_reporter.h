// Warns when records lack basic fields and the reader has ignored labels that might hold them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "corpus/record/sink.h"

namespace citedex {

/// A sink that forwards everything. A reader also calls unread() for each column, tag or member that it
/// ignores.
class IgnoredLabelReporter : public Sink {
 public:
  /// `noun` is what the format calls its labels: "columns". `sink` must outlive this object.
  IgnoredLabelReporter(std::string file, std::string_view noun, Sink& sink);

  void unread(std::string_view label, std::string_view text);

  /// Gives one notice that names the unread labels, if most records lack authors or a year, or lack a DOI
  /// while such a label holds one.
  void finish();

  void begin_file(const SourceFile& file) override { sink_.begin_file(file); }
  void add_record(Record&& record, std::size_t line) override;
  void add_person(PersonEntry person) override { sink_.add_person(std::move(person)); }
  void add_stream(StreamEntry stream) override { sink_.add_stream(std::move(stream)); }
  void add_link(Link link) override { sink_.add_link(std::move(link)); }
  void skip(Diagnostic why) override { sink_.skip(std::move(why)); }
  void notice(Diagnostic what) override { sink_.notice(std::move(what)); }

 private:
  std::string file_;
  std::string noun_;
  Sink& sink_;
  std::vector<std::string> labels_;
  std::vector<std::string> doi_labels_;
  std::size_t records_ = 0;
  std::size_t with_people_ = 0;
  std::size_t with_year_ = 0;
  std::size_t with_doi_ = 0;
};

/// Rewrites a notice from finish() for records that need no year or DOI. Returns nothing if the notice was
/// only about those fields. Other notices are returned unchanged.
std::optional<Diagnostic> only_about_authors(Diagnostic notice);

}  // namespace citedex
