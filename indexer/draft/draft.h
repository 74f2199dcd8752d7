#pragma once

#include <memory>
#include <set>
#include <vector>

#include "indexer/publish/index_folder.h"
#include "indexer/segments/segment_writer.h"
#include "indexer/store/format/decision.h"
#include "indexer/store/generation.h"

namespace citedex {

/// The next generation while it is being put together.
struct Draft {
  Segments segments;
  std::vector<bool> deleted_works;  ///< By global number.
  std::vector<bool> deleted_authorities;
  std::vector<SourceSummary> sources;
  std::string dblp_snapshot;
  std::vector<RetiredId> retired_ids;  ///< Sorted.
  std::vector<Key> arrivals;           ///< See global_files::arrivals.
  std::vector<Decision> decisions;     ///< The oldest first.
  /// Sources whose deleted works must also leave the disk. Each segment that holds any is rewritten.
  std::set<std::uint32_t> erased_sources;

  Draft() = default;
  /// Starts from the published generation. Throws Error if that is damaged.
  Draft(const IndexFolder& folder, const Manifest& manifest);

  /// Adds a segment with no deletions.
  void append(std::shared_ptr<const Segment> segment);
};

/// Calls `visit(segment, local number)` for each live work.
template <typename Visit>
void for_each_live_work(const Draft& draft, Visit&& visit) {
  for (const PlacedSegment& segment : draft.segments) {
    for (std::uint32_t work = 0; work < segment->size(); ++work) {
      if (!draft.deleted_works[segment.base.works + work]) visit(segment, work);
    }
  }
}

/// The live works before `end` that have an entry of one of the sources that are `wanted`, in order.
std::vector<DocId> works_of_sources(const Draft& draft, const std::vector<bool>& wanted,
                                    DocId end = no_number);

/// Where, and on how many threads, new segments are written.
struct WriteContext {
  IndexFolder& folder;
  unsigned threads;

  SegmentWriter start_segment() const { return {folder.new_folder("segment"), threads}; }
};

}  // namespace citedex
