#pragma once

#include <string>
#include <utility>

#include "corpus/input/expansion_limit.h"
#include "corpus/record/sink.h"

namespace citedex {

/// Passes on what a reader finds, except for what exceeds the limits in limits.h.
class LimitedSink : public Sink {
 public:
  /// `sink` and `growth` must outlive this object.
  LimitedSink(Sink& sink, ExpansionLimit& growth) : sink_(sink), growth_(growth) {}

  void begin_file(const SourceFile& file) override;
  void add_record(Record&& record, std::size_t line) override;
  void add_person(PersonEntry person) override;
  void add_stream(StreamEntry stream) override;
  void add_link(Link link) override;
  void add_links(const LinkBatch& batch) override;
  const WantedWorks* interests() override { return sink_.interests(); }
  void skip(Diagnostic why) override { sink_.skip(std::move(why)); }
  void notice(Diagnostic what) override { sink_.notice(std::move(what)); }

  /// Whether any record, person, stream or link was passed on.
  bool found_any() const { return found_any_; }

 private:
  Sink& sink_;
  ExpansionLimit& growth_;
  std::string file_;
  bool found_any_ = false;
};

}  // namespace citedex
