#pragma once

#include <deque>
#include <future>

#include "corpus/readers/pdf/pdf.h"
#include "corpus/record/sink.h"

namespace citedex {

/// Parses several PDFs in parallel, and passes them to a sink in order. Unreadable ones are skipped.
class PaperQueue {
 public:
  PaperQueue(Sink& sink, unsigned threads) : sink_(sink), threads_(threads) {}

  void add(SourceFile file, std::string bytes);

  /// Passes on all pending papers. Call it before giving anything else to the sink.
  void flush();

 private:
  void pass_on_oldest();

  Sink& sink_;
  std::size_t threads_;
  std::deque<std::pair<SourceFile, std::future<Paper>>> jobs_;
};

}  // namespace citedex
