#pragma once

#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <memory>
#include <mutex>
#include <vector>

#include "corpus/record/error.h"
#include "indexer/store/audience.h"
#include "platform/overwrite_watch.h"
#include "search/searcher.h"

namespace citedex {

class OverwrittenError : public Error {
 public:
  OverwrittenError() : Error("the index is being overwritten", "Try again when the copy has ended.") {}
};

/// Lends searchers of an index's newest generation to many threads, and so bounds their memory.
class SearcherPool {
 public:
  /// Throws Error if `folder` holds no index.
  SearcherPool(std::filesystem::path folder, std::size_t size);

  /// Returns null if no searcher comes free within `patience`. The searcher returns to the pool when the last
  /// copy of the pointer is dropped, so the pool must outlive it. After the index has been overwritten,
  /// throws OverwrittenError until the files are whole and have stopped changing.
  std::shared_ptr<Searcher> borrow(Audience audience, std::chrono::milliseconds patience);

  /// Throws OverwrittenError if a searcher that was borrowed after `start` may have read files being written.
  void require_intact_since(OverwriteWatch::Clock::time_point start);

 private:
  /// The inode and modification time of the manifest and of any shard file, which show a new generation.
  using Stamp = std::vector<std::pair<std::uint64_t, std::int64_t>>;

  /// The index as one audience sees it.
  struct View {
    std::shared_ptr<const Generation> generation;
    std::vector<std::unique_ptr<Searcher>> idle;
  };

  View& view_of(Audience audience) { return audience == Audience::Owner ? owner_view_ : public_view_; }
  Stamp read_stamp() const;
  void open();
  void refresh();
  void give_back(std::unique_ptr<Searcher> searcher, const std::shared_ptr<const Generation>& generation);

  std::filesystem::path folder_;
  std::mutex mutex_;
  std::condition_variable freed_;
  std::size_t free_places_;
  std::uint64_t last_ticket_ = 0;
  std::vector<std::uint64_t> queue_;  // First come, first served.
  Stamp stamp_;
  View owner_view_;
  View public_view_;
  std::unique_ptr<OverwriteWatch> watch_;
  OverwriteWatch::Clock::time_point last_overwrite_;  // Of any earlier generation.
};

}  // namespace citedex
