#pragma once

#include <memory>
#include <vector>

#include "indexer/build/segment_writer.h"
#include "indexer/index_folder.h"
#include "indexer/schema/generation.h"

namespace citedex {

/// The next generation while it is being put together.
struct Draft {
  Segments segments;
  std::vector<bool> dead_works;  ///< By global number.
  std::vector<bool> dead_persons;
  std::vector<SourceSummary> sources;

  Draft() = default;
  explicit Draft(const Generation& published);

  /// Adds a segment in which everything is alive.
  void append(std::shared_ptr<const Segment> segment);
};

/// Where, and on how many threads, new segments are written.
struct Workshop {
  IndexFolder& folder;
  unsigned threads;

  SegmentWriter start_segment() const { return {folder.new_folder("segment"), threads}; }
};

}  // namespace citedex
