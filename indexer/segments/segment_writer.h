#pragma once

#include <deque>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>

#include "indexer/segments/block.h"
#include "indexer/segments/terms/term_writer.h"
#include "indexer/store/tables/segment.h"

namespace citedex {

/// Writes one segment from a stream of batches, holding only as many in memory as there are threads.
class SegmentWriter {
 public:
  /// Creates `folder`.
  SegmentWriter(std::filesystem::path folder, unsigned threads);
  ~SegmentWriter();

  /// Calls `fill` on another thread, and later `then` on this one. Blocks keep their order.
  void add_filled(BlockFiller fill, std::function<void()> then);
  /// Like add_filled(), for a block whose works are all created first.
  void add(std::function<Batch()> make);

  /// Adds `make(items)` for each block's worth of `items`, which must outlive finish().
  template <typename Item, typename Make>
  void add_in_blocks(const std::vector<Item>& items, Make make) {
    for (std::size_t first = 0; first < items.size(); first += works_per_block) {
      const auto block = std::span(items).subspan(first, std::min(works_per_block, items.size() - first));
      add([make, block] { return make(block); });
    }
  }

  std::shared_ptr<const Segment> finish();

 private:
  class Tables;
  struct Job {
    std::future<Block> block;
    std::function<void()> then;
  };

  void take_oldest_job();

  std::filesystem::path folder_;
  unsigned threads_;
  TermWriter terms_;
  std::unique_ptr<Tables> tables_;
  std::deque<Job> jobs_;
};

}  // namespace citedex
