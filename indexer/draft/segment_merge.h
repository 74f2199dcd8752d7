#pragma once

#include <functional>

#include "indexer/draft/draft.h"

namespace citedex {

/// Some works and authority entries of a draft, as sorted global numbers.
struct Selection {
  std::vector<DocId> works;
  std::vector<std::uint32_t> authorities;
};

/// Copies the selection to a new segment. `edit` may change each work, on any thread.
std::shared_ptr<const Segment> copy_to_segment(
    const Draft& draft, const Selection& selection, const WriteContext& context,
    const std::function<void(Work&)>& edit = [](Work&) {});

/// Whether the segment holds a work, live or deleted, from one of the draft's `erased_sources`.
bool holds_erased_source(const Draft& draft, const PlacedSegment& segment);

/// Merges small and mostly deleted segments into one, so that repeated updates do not slow searches. The
/// number of times that a work is rewritten grows with the logarithm of the index's size. The first `pinned`
/// segments stay as they are.
void merge_small_segments(Draft& draft, const WriteContext& context, std::size_t pinned);

/// Rewrites all segments as one.
void merge_all_segments(Draft& draft, const WriteContext& context);

}  // namespace citedex
