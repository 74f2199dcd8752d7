#pragma once

#include "indexer/draft/draft.h"

namespace citedex {

/// Rewrites small and mostly dead segments as one, so that updates do not slow searches as they pile up.
/// A work is rewritten a number of times that grows only with the logarithm of the index's size. The first
/// `pinned` segments stay as they are.
void merge_small_segments(Draft& draft, const WriteContext& context, std::size_t pinned);

/// Rewrites all segments as one.
void merge_all_segments(Draft& draft, const WriteContext& context);

}  // namespace citedex
