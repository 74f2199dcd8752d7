#pragma once

#include <memory>
#include <vector>

#include "indexer/publish/index_folder.h"
#include "indexer/segments/segment_writer.h"
#include "indexer/store/generation.h"

namespace citedex {

/// The next generation while it is being put together.
struct Draft {
  Segments segments;
  std::vector<bool> dead_works;  ///< By global number.
  std::vector<bool> dead_authorities;
  std::vector<SourceSummary> sources;
  std::string dblp_snapshot;

  Draft() = default;
  /// The published generation. Throws Error if it is damaged.
  Draft(const IndexFolder& folder, const Manifest& manifest);

  /// Adds a segment in which everything is alive.
  void append(std::shared_ptr<const Segment> segment);
};

/// Calls `visit(segment, local number)` for each live work.
template <typename Visit>
void for_each_live_work(const Draft& draft, Visit&& visit) {
  for (const PlacedSegment& segment : draft.segments) {
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      if (!draft.dead_works[segment.base.works + work]) visit(segment, work);
    }
  }
}

/// Where, and on how many threads, new segments are written.
struct WriteContext {
  IndexFolder& folder;
  unsigned threads;

  SegmentWriter start_segment() const { return {folder.new_folder("segment"), threads}; }
};

}  // namespace citedex
