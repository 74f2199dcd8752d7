#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <vector>

#include "indexer/segments/string_table.h"
#include "indexer/segments/terms/payloads.h"

namespace citedex {

/// Writes a segment's Xapian database. Each run of blocks becomes a small database on another thread, and one
/// `compact` joins these, which is several times faster than growing one large database.
class TermWriter {
 public:
  /// The texts of a block, their payloads, and the words that their numbers refer to.
  struct Texts {
    PackedLists<TextWord> texts;
    PackedLists<Payload> payloads;
    StringTable words;
  };

  TermWriter(std::filesystem::path folder, unsigned threads);

  void add(Texts block);
  void finish();

 private:
  void start_job(unsigned most_jobs);

  std::filesystem::path folder_;
  unsigned threads_;
  std::deque<Texts> waiting_;
  std::vector<std::filesystem::path> databases_;
  std::deque<std::future<void>> jobs_;
};

}  // namespace citedex
